package blocks_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/huarong/huarong/blocks"
)

func ExampleInputError() {
	board, _ := blocks.Parse("CC./CC./...")
	for _, goal := range []string{"C../.../..C", "..."} {
		_, err := blocks.ParseGoal(board, goal)
		if fault, ok := errors.AsType[blocks.InputError](err); ok {
			column, row, inOneCell := fault.Cell()
			fmt.Println(fault.Cause(), column, row, inOneCell)
		}
	}
	// Output:
	// blocks.split-piece 2 2 true
	// board.goal-size 0 0 false
}

func ExamplePosition_MarshalText() {
	var game struct {
		Start blocks.Position
		Goal  blocks.Goal
	}
	fmt.Println(json.Unmarshal([]byte(`{"Start": "A.#\nb..", "Goal": "..#/..A"}`), &game))
	text, _ := json.Marshal(game)
	fmt.Println(string(text))
	fmt.Println(json.Unmarshal([]byte(`{"Goal": "A./A"}`), &game) != nil)
	// Output:
	// <nil>
	// {"Start":"A.#/b..","Goal":".../..A"}
	// true
}
