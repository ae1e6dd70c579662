package cli

import (
	"context"
	"io"
	"iter"
	"runtime"
	"strings"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/platform/textfile"
)

// answersAheadPerCore is how far the quick lines may run ahead of a slow one.
const answersAheadPerCore = 64

type lineAnswer struct {
	line     int
	response app.SolveResponse
	err      error
}

type lineError struct {
	Line  int    `json:"line"`
	Error string `json:"error"`
}

// solveEach answers every line that is not blank, and returns the highest status of any.
func (c *console) solveEach(ctx context.Context, request app.SolveRequest, input io.Reader) error {
	solver := solverApp()
	bar := c.progress(c.T("cli.solve.tables"))
	request.Workers, request.Progress = 1, bar.Update
	solveLine := func(ctx context.Context, line textfile.Line) lineAnswer {
		answer := lineAnswer{line: line.Number, err: line.Err}
		if line.Err == nil {
			request := request
			request.Puzzle = line.Text
			answer.response, answer.err = solver.Solve(ctx, request)
		}
		return answer
	}
	worst, answered := statusDone, false
	for answer := range inOrder(ctx, puzzleLines(input), solveLine) {
		bar.Done()
		answered = true
		if answer.err != nil {
			worst = max(worst, statusOf(answer.err))
		} else {
			worst = max(worst, solveStatus(request, answer.response))
		}
		c.printAnswer(answer)
		if c.writeErr != nil {
			return c.writeErr
		}
	}
	if ctx.Err() != nil { // some lines may have had no answer
		return max(worst, statusLimit)
	}
	if !answered {
		return message.New("errors.input.empty")
	}
	return worst
}

func puzzleLines(input io.Reader) iter.Seq[textfile.Line] {
	return func(yield func(textfile.Line) bool) {
		for line := range textfile.Lines(input, notation.MaxBytes) {
			blank := line.Err == nil && strings.Trim(line.Text, " \t,;\u3000\u00a0\x1a") == ""
			if !blank && !yield(line) {
				return
			}
		}
	}
}

func (c *console) printAnswer(answer lineAnswer) {
	switch response := answer.response; {
	case c.json && answer.err != nil:
		_ = c.printJSON(lineError{answer.line, c.Error(answer.err)}) // the caller checks writeErr
	case c.json:
		_ = c.printJSON(c.translated(response))
	case answer.err != nil:
		c.warn("cli.solve.line-error", "Line", answer.line, "Error", c.Error(answer.err))
	default:
		moves := response.Moves.String()
		c.print(strings.TrimSpace(c.T("cli.solve.line", "Line", answer.line, "Summary", summary(response), "Solution", moves)))
	}
}

// inOrder works on the items on all cores, and gives the results in the items' order. When the
// context ends it gives the results of what has begun, without waiting for further items.
func inOrder[Item, Result any](ctx context.Context, items iter.Seq[Item], work func(context.Context, Item) Result) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		begun := make(chan chan Result, answersAheadPerCore*cap(cores))
		go func() {
			defer close(begun)
			for item := range items {
				result := make(chan Result, 1)
				if !send(ctx, cores, struct{}{}) || !send(ctx, begun, result) {
					return
				}
				go func() {
					result <- work(ctx, item)
					<-cores
				}()
			}
		}()
		for {
			var result chan Result
			select {
			case result = <-begun:
			case <-ctx.Done():
				if len(begun) > 0 {
					result = <-begun
				}
			}
			if result == nil || !yield(<-result) {
				return
			}
		}
	}
}

func send[T any](ctx context.Context, channel chan<- T, value T) bool {
	if ctx.Err() != nil {
		return false
	}
	select {
	case channel <- value:
		return true
	case <-ctx.Done():
		return false
	}
}
