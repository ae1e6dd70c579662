package app

import (
	"context"
	"errors"
	"fmt"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/notation"
	"github.com/huarong/huarong/internal/puzzle"
)

// ReadRequest holds a position in any notation, a level or a link.
type ReadRequest struct {
	Puzzle string      `json:"puzzle"`
	Goal   string      `json:"goal,omitempty"`
	Size   string      `json:"size,omitempty"`
	Kind   puzzle.Kind `json:"kind,omitempty"`
}

// ReadResponse has one reading, or with Doubt those that the user must choose from.
type ReadResponse struct {
	Readings []Reading        `json:"readings"`
	Doubt    *message.Message `json:"doubt"`
}

// Reading is a puzzle in the main notation.
type Reading struct {
	Kind     puzzle.Kind `json:"kind"`
	Position string      `json:"position"`
	Goal     string      `json:"goal"`
	Appearance
}

// Read says which puzzle a text stands for, without searching.
func (a *App) Read(_ context.Context, request ReadRequest) (ReadResponse, error) {
	only, err := request.read()
	if err == nil {
		return ReadResponse{Readings: []Reading{only}}, nil
	}
	doubt, _ := errors.AsType[message.Message](err)
	response := ReadResponse{Doubt: &doubt}
	for _, meaning := range request.meanings(doubt) {
		if reading, illegal := meaning.read(); illegal == nil {
			response.Readings = append(response.Readings, reading)
		}
	}
	if len(response.Readings) == 0 {
		return ReadResponse{}, err
	}
	return response, nil
}

func (r ReadRequest) read() (Reading, error) {
	p, err := notation.Read(r.Puzzle, notation.Options{Goal: r.Goal, Size: r.Size, Kind: string(r.Kind)})
	if err != nil {
		return Reading{}, err
	}
	return Reading{p.Kind(), p.Position(), p.Goal(), appearanceOf(p)}, nil
}

// meanings lists the requests that would settle a doubt.
func (r ReadRequest) meanings(doubt message.Message) (all []ReadRequest) {
	switch doubt.ID {
	case "errors.input.ambiguous":
		for _, name := range []string{"First", "Second"} {
			all = append(all, ReadRequest{Puzzle: fmt.Sprint(doubt.Args[name]), Goal: r.Goal})
		}
	case "errors.input.needs-size", "errors.input.cell-count":
		cells, _ := doubt.Args["Count"].(int)
		for rows := 2; r.Size == "" && rows <= cells/2; rows++ {
			if cells%rows == 0 {
				all = append(all, ReadRequest{r.Puzzle, r.Goal, fmt.Sprintf("%dx%d", cells/rows, rows), r.Kind})
			}
		}
	}
	return all
}
