package blocks_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/huarong/huarong/blocks"
)

func Example() {
	start, err := blocks.Parse("FCCZ/FCCZ/MGGH/MbcH/a..d")
	if err != nil {
		log.Fatal(err)
	}
	best, err := blocks.Solve(context.Background(), start, blocks.Options{Metric: blocks.Moves})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Length, best.Optimal)
	// Output: 81 true
}

func ExampleParseGoal() {
	start, _ := blocks.Parse("a#b/...")
	goal, _ := blocks.ParseGoal(start, ".../..a")
	best, _ := blocks.Solve(context.Background(), start, blocks.Options{Goal: goal})
	fmt.Println(best.Line)
	// Output: a:DR2
}

func ExampleSolve_unsolvable() {
	start, _ := blocks.Parse("FCCZ/FCCZ/MHaG/MHbG/c..d")
	_, err := blocks.Solve(context.Background(), start, blocks.Options{})
	fmt.Println(errors.Is(err, blocks.ErrUnsolvable))
	// Output: true
}

func ExampleExplore() {
	start, _ := blocks.Parse("FCCZ/FCCZ/MGGH/MbcH/a..d")
	family, _ := blocks.Explore(context.Background(), start, blocks.Options{})
	line, _ := blocks.ParseLine("a:R M:D")
	later, _ := start.Apply(line...)
	distance, _ := family.Distance(later)
	fmt.Println(family.Size(), distance)
	// Output: 25955 79
}
