package app

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"

	"github.com/huarong/huarong/internal/i18n/message"
)

// Empty is the request or the response of an operation that needs none.
type Empty struct{}

type operation struct {
	request, response reflect.Type
	run               func(*App, context.Context, []byte) (any, error)
	slow              bool
}

var operations = map[string]operation{
	"hello":          offer((*App).Hello),
	"player.add":     offer((*App).AddPlayer),
	"player.rename":  offer((*App).RenamePlayer),
	"player.merge":   offer((*App).MergePlayer),
	"player.delete":  offer((*App).DeletePlayer),
	"settings.key":   offer((*App).BindKey),
	"settings.save":  offer((*App).SaveSettings),
	"levels":         offer((*App).Levels),
	"puzzle.goal":    offer((*App).Goal),
	"game.open":      offer((*App).Open),
	"game.act":       offer((*App).Act),
	"game.hint":      offerSlow((*App).Hint),
	"game.solve":     offerSlow((*App).Walkthrough),
	"scores.boards":  offer((*App).Leaderboards),
	"scores.table":   offer((*App).Table),
	"scores.replay":  offer((*App).Replay),
	"scores.export":  offer((*App).Export),
	"scores.import":  offer((*App).Import),
	"solve":          offerSlow((*App).Solve),
	"check":          offerSlow((*App).Check),
	"scramble":       offerSlow((*App).Scramble),
	"generate":       offerSlow((*App).Generate),
	"puzzle.another": offerSlow((*App).Another),
	"daily":          offer((*App).Daily),
	"puzzle.read":    offer((*App).Read),
	"level.save":     offerSlow((*App).SaveLevel),
	"level.delete":   offer((*App).DeleteLevel),
	"calc.press":     offer((*App).Press),
	"review":         offerSlow((*App).Review),
	"link.make":      offer((*App).Share),
	"link.open":      offer((*App).OpenLink),
	"lessons":        offer((*App).Lessons),
	"lesson.open":    offer((*App).OpenLesson),
	"lesson.try":     offer((*App).TryLesson),
	"lesson.show":    offer((*App).ShowLesson),
	"quit":           offer((*App).quit),
}

func offer[Request, Response any](method func(*App, context.Context, Request) (Response, error)) operation {
	return operation{
		request:  reflect.TypeFor[Request](),
		response: reflect.TypeFor[Response](),
		run: func(a *App, ctx context.Context, data []byte) (any, error) {
			var request Request
			if err := decode(data, &request); err != nil {
				return nil, err
			}
			return method(a, ctx, request)
		},
	}
}

func offerSlow[Request, Response any](method func(*App, context.Context, Request) (Response, error)) operation {
	op := offer(method)
	op.slow = true
	return op
}

// Slow reports whether an operation may search for long. It is then safe to cancel at any moment.
func Slow(name string) bool { return operations[name].slow }

// Call runs an operation by name, with its request and its response in JSON.
func (a *App) Call(ctx context.Context, name string, request []byte) ([]byte, error) {
	op, known := operations[name]
	if !known {
		return nil, message.New("errors.unknown.operation", "Name", message.Quote(name))
	}
	response, err := op.run(a, ctx, request)
	if err != nil {
		return nil, err
	}
	return json.Marshal(response)
}

// decode refuses unknown keys, since a misspelt one would otherwise be ignored in silence.
func decode(data []byte, value any) error {
	data = bytes.TrimSpace(data)
	if len(data) == 0 {
		return nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(value); err != nil {
		return message.New("errors.request.json", "Cause", message.AboutJSON(data, err))
	}
	if decoder.InputOffset() < int64(len(data)) {
		return message.New("errors.request.json", "Cause", message.New("errors.json.trailing"))
	}
	return nil
}

// FailureJSON is the answer to a call that failed: a message for the page to translate, and its
// English for everyone else.
func FailureJSON(err error) []byte {
	reason, ok := errors.AsType[message.Message](err)
	if !ok {
		reason = message.New("errors.system", "Cause", message.Cause(err))
	}
	fields := map[string]any{"id": reason.ID, "message": reason.Error()}
	if len(reason.Args) > 0 {
		fields["args"] = reason.Args
	}
	data, _ := json.Marshal(map[string]any{"error": fields}) // arguments are only text, numbers and messages
	return data
}

func (a *App) quit(ctx context.Context, _ Empty) (Empty, error) {
	if isGuest(ctx) {
		return Empty{}, message.New("errors.forbidden.quit")
	}
	if a.config.Quit == nil {
		return Empty{}, message.New("errors.unknown.operation", "Name", "quit")
	}
	a.config.Quit()
	return Empty{}, nil
}
