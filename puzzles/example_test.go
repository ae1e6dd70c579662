package puzzles_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/puzzles"
)

func ExampleRead() {
	p, err := puzzles.Read("横刀立马", puzzles.Options{})
	if err != nil {
		log.Fatal(err)
	}
	best, err := blocks.Solve(context.Background(), p.Blocks.Start, blocks.Options{Goal: p.Blocks.Goal})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Length)
	// Output: 81
}

func ExampleRead_tiles() {
	p, _ := puzzles.Read("1,2,3,4,_,5", puzzles.Options{Size: "3x2"})
	fmt.Println(p.Blocks == nil, p.Tiles.Start, "to", p.Tiles.Goal)
	// Output: true 1 2 3/4 0 5 to 1 2 3/4 5 0
}

func ExampleInputError() {
	_, err := puzzles.Read("ooooooooooooAAoBoooooooooooooooooooo", puzzles.Options{})
	if fault, ok := errors.AsType[puzzles.InputError](err); ok {
		fmt.Println(fault.Cell())
	}
	fmt.Println(err)
	// Output:
	// 3 2 true
	// row 3, column 4: car B must be a straight line of two cells or more
}
