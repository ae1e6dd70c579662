package tiles_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/huarong/huarong/tiles"
)

func Example() {
	start, err := tiles.Parse("1 2 3/4 0 6/7 5 8")
	if err != nil {
		log.Fatal(err)
	}
	best, err := tiles.NewSolver("").Solve(context.Background(), start, tiles.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Line, best.Optimal)
	// Output: UL true
}

func ExampleCheck() {
	board, _ := tiles.Parse("1 2 3/4 5 6/8 7 0")
	verdict, _ := tiles.Check(board, tiles.Position{})
	fmt.Println(verdict.Solvable, verdict.Inversions, verdict.Fix)
	// Output: false 1 [7 8]
}

func ExampleScramble() {
	goal, _ := tiles.Spiral(4, 4)
	board := tiles.Scramble(goal, rand.New(rand.NewPCG(1, 2)))
	verdict, _ := tiles.Check(board, goal)
	fmt.Println(verdict.Solvable)
	// Output: true
}

func ExampleHuman() {
	board, _ := tiles.Parse("1 0 2/4 5 3/7 8 6")
	stages, _ := tiles.Human(board, tiles.Position{})
	for _, stage := range stages {
		fmt.Println(stage.Action, stage.Tiles, stage.Line)
	}
	// Output:
	// pair-turn [2 3] LU
	// finish [5 6 8] U
}
