package tui

import (
	"context"
	"fmt"
	"image"
	"slices"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/coach/review"
	"github.com/huarong/huarong/internal/mode"
	"github.com/huarong/huarong/internal/puzzle"
)

const lowestGraph, tallestGraph = 2, 8

// analysis is the review of a result, which is worked out in the background.
type analysis struct {
	app.ReviewResponse
	done bool
	err  error
	stop func()
}

func (m *model) beginReview(result string) *analysis {
	r, request := &analysis{}, app.ReviewRequest{PlayedRequest: app.PlayedRequest{Result: result}}
	r.stop = inBackground(m, func(ctx context.Context) (app.ReviewResponse, error) { return m.app.Review(ctx, request) },
		func(response app.ReviewResponse, err error) { r.ReviewResponse, r.err, r.done = response, err, true })
	return r
}

// reviewVerdict is empty where there are stretches to show instead.
func (m *model) reviewVerdict(r *analysis) string {
	switch {
	case !r.done:
		return m.T("review.working")
	case r.err != nil:
		return m.Error(r.err)
	case r.Par == nil:
		return m.T("review.unknown")
	case len(r.Stretches) > 0:
		return ""
	case !r.Exact:
		return m.T("review.faultless")
	case !r.Solved:
		return m.T("review.perfect.so_far")
	}
	return m.T("review.perfect")
}

func (m *model) stretchRow(r *analysis, stretch review.Stretch) row {
	line := row{label: m.T("tui.review.stretch", "From", stretch.From+1, "To", stretch.To), value: fmt.Sprint("+", stretch.Lost)}
	if stretch.To == stretch.From+1 {
		line.label = m.T("tui.review.slip", "From", stretch.To)
	}
	if !r.Exact {
		line.value = "≈" + line.value
	}
	return line
}

// drawGraph draws the moves still needed at the top of an area, if it fits in the given number of lines.
// The costly stretches stand out, or only the chosen one.
func (m *model) drawGraph(s *canvas, area *image.Rectangle, r *analysis, lines int, chosen *review.Stretch) {
	height, last := min(lines-1, tallestGraph), len(r.Distances)-1
	if height < lowestGraph || last < 1 {
		return
	}
	caption := m.T("review.graph")
	if !r.Exact {
		caption = m.T("review.graph.estimate")
	}
	s.line(area, caption, s.soft)
	marked := r.Stretches
	if chosen != nil {
		marked = []review.Stretch{*chosen}
	}
	shown := make([]int, max(area.Dx(), 0))
	for x := range shown {
		shown[x] = r.Distances[x*last/len(shown)]
	}
	bars := Bars(shown, slices.Max(r.Distances), height)
	for x := range shown {
		from := x * last / len(shown)
		to, style := max((x+1)*last/len(shown), from+1), s.faint
		if slices.ContainsFunc(marked, func(costly review.Stretch) bool { return from < costly.To && costly.From < to }) {
			style = s.accent
		}
		for y, line := range bars {
			s.put(area.Min.X+x, area.Min.Y+y, string(line[x]), 1, style)
		}
	}
	area.Min.Y += height
}

// reviewScreen shows the costly stretches on the board, each with the better line.
type reviewScreen struct {
	*model
	*analysis
	list
	// step is how many moves of the better line are made on the board.
	step int
	// own is true if the review was begun for this screen, and ends with it.
	own bool
}

func (r *reviewScreen) leave() {
	if r.own {
		r.stop()
	}
}

func (r *reviewScreen) rows() (rows []row) {
	for _, stretch := range r.Stretches {
		line := r.stretchRow(r.analysis, stretch)
		line.do = func() { r.step = 0 }
		rows = append(rows, line)
	}
	return rows
}

func (r *reviewScreen) buttons() []button {
	if len(r.Stretches) == 0 {
		return []button{r.backButton()}
	}
	stretch := r.Stretches[r.at]
	retry := func() { r.play(mode.Spec{Position: stretch.Position, Goal: r.Goal}, true) }
	return []button{{"←→", r.T("review.better"), nil}, {enter, r.T("review.retry", "Number", stretch.From+1), retry}, r.backButton()}
}

func (r *reviewScreen) key(name string) {
	if r.press(r.buttons(), name) || len(r.Stretches) == 0 {
		return
	}
	if by := r.stepOf(name).X; by != 0 {
		r.step = max(min(r.step+by, len(r.Stretches[r.at].Better)-1), 0)
	} else {
		r.step = 0
		r.move(r.rows(), r.stepOf(name).Y)
	}
}

func (r *reviewScreen) draw(s *canvas) {
	area := r.drawPage(s, r.T("review.title"), r.buttons()...)
	var chosen *review.Stretch
	var beside image.Rectangle
	if len(r.Stretches) > 0 {
		chosen = &r.Stretches[r.at]
		area, beside = split(area)
	}
	r.drawGraph(s, &area, r.analysis, area.Dy()-len(r.Stretches)-min(len(r.Rows), 5)-6, chosen)
	area.Min.Y++
	s.paragraph(&area, r.reviewVerdict(r.analysis), s.text)
	if chosen != nil {
		r.list.draw(s, box(area.Min.X, area.Min.Y, area.Dx(), len(r.Stretches)), r.rows())
		area.Min.Y += len(r.Stretches) + 1
		s.paragraph(&area, r.drawBetter(s, beside, *chosen), s.text.inBold())
	}
	area.Min.Y++
	for _, took := range r.Rows {
		s.line(&area, joined(r.T("review.row", "Row", took.Row), r.T("review.row.length", "Count", took.Length), timeOrDash(took.TimeMS)), s.soft)
	}
}

// drawBetter draws the board with the better line's next move marked, and returns that move in words.
func (r *reviewScreen) drawBetter(s *canvas, area image.Rectangle, stretch review.Stretch) string {
	at, err := puzzle.New(stretch.Position, r.Goal)
	if err != nil || len(stretch.Better) == 0 {
		return ""
	}
	// The review's lines are legal.
	before, _ := at.Play(stretch.Better[:r.step]...)
	move := stretch.Better[r.step]
	id := before.Movers(move)[0]
	shown := markedBoard{layout: layout{r.Start.View().At(before)}, held: id, hinted: id, path: move.Path()}
	r.drawFitted(s, area, shown)
	words := r.T("review.instead", "Name", r.pieceName(shown.layout, id), "Ways", r.pathText(shown.path))
	return joined(words, fmt.Sprint(r.step+1, "/", len(stretch.Better)))
}
