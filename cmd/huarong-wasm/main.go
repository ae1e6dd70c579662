//go:build js

// Command huarong-wasm is the engine of the offline page: the operations of package app, run in the
// Web Worker of web/src/site/worker.ts. "make site" builds it.
package main

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall/js"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/platform/textfile"
	"github.com/huarong/huarong/internal/puzzle"
	"github.com/huarong/huarong/internal/records"
	"github.com/huarong/huarong/internal/records/indexeddb"
)

// engine runs each call in a goroutine of its own. They take turns as package timeslice arranges.
type engine struct {
	host    js.Value
	app     *app.App
	solver  *puzzle.Solver
	cancels map[int]context.CancelFunc
	warm    sync.Once
}

func main() {
	host := js.Global().Get("host")
	var store records.Store = records.NewMemory()
	if database := host.Get("database"); database.Truthy() {
		store = &fallbackStore{Store: indexeddb.New(database), onFallback: func() { host.Call("stoppedSaving") }}
	}
	solver := puzzle.NewSolver("")
	config := app.Config{Solver: solver, Store: store, Decode: textfile.DecodeAs}
	e := &engine{host: host, app: app.New(config), solver: solver, cancels: map[int]context.CancelFunc{}}
	host.Call("started", map[string]any{
		"call": js.FuncOf(func(_ js.Value, args []js.Value) any {
			e.begin(args[0].Int(), args[1].String(), []byte(args[2].String()))
			return nil
		}),
		"cancel": js.FuncOf(func(_ js.Value, args []js.Value) any {
			if cancel := e.cancels[args[0].Int()]; cancel != nil {
				cancel()
			}
			return nil
		}),
	})
	select {}
}

func (e *engine) begin(id int, operation string, request []byte) {
	ctx, cancel := context.WithCancel(context.Background())
	// Any other operation runs to its end, so that leaving a screen loses no move.
	if app.Slow(operation) {
		e.cancels[id] = cancel
	}
	go func() {
		defer cancel()
		response, err := e.call(ctx, operation, request)
		delete(e.cancels, id)
		if err != nil {
			_, badInput := errors.AsType[message.Message](err)
			e.host.Call("failed", id, string(app.FailureJSON(err)), !badInput)
			return
		}
		e.host.Call("answered", id, string(response))
		switch operation {
		case "hello":
			e.warm.Do(warmUp)
		case "game.open":
			prepareHints(ctx, e.solver, response)
		}
	}()
}

// call recovers from a panic in one operation, as the server does.
func (e *engine) call(ctx context.Context, operation string, request []byte) (response []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%s: %v", operation, fault)
		}
	}()
	return e.app.Call(ctx, operation, request)
}
