package tiles_test

import (
	"math/rand/v2"
	"slices"
	"sync"

	"pgregory.net/rapid"

	"github.com/huarong/huarong/tiles"
)

// naiveDistances is the reference: a plain search outward from the goal, to a depth or with -1 to
// the end, that swaps bytes in a string and shares nothing with the product.
func naiveDistances(goal tiles.Position, metric tiles.Metric, deepest int) (map[string]int, []string) {
	columns, rows := goal.Columns(), goal.Rows()
	distances, queue := map[string]int{naiveKey(goal): 0}, []string{naiveKey(goal)}
	for i := 0; i < len(queue) && distances[queue[i]] != deepest; i++ {
		for _, d := range [][2]int{{0, -1}, {0, 1}, {-1, 0}, {1, 0}} {
			cells := []byte(queue[i])
			for blank := slices.Index(cells, 0); ; {
				x, y := blank%columns+d[0], blank/columns+d[1]
				if x < 0 || x >= columns || y < 0 || y >= rows {
					break
				}
				cells[blank], cells[y*columns+x], blank = cells[y*columns+x], 0, y*columns+x
				if _, seen := distances[string(cells)]; !seen {
					distances[string(cells)], queue = distances[queue[i]]+1, append(queue, string(cells))
				}
				if metric == tiles.Steps {
					break
				}
			}
		}
	}
	return distances, queue
}

func naiveKey(p tiles.Position) string {
	var key []byte
	for _, tile := range p.Cells() {
		key = append(key, byte(tile))
	}
	return string(key)
}

func fromNaiveKey(key string, like tiles.Position) tiles.Position {
	var cells []int
	for i := range len(key) {
		cells = append(cells, int(key[i]))
	}
	return must(tiles.New(like.Columns(), like.Rows(), cells))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func shuffled(columns, rows int, random *rand.Rand) tiles.Position {
	return must(tiles.New(columns, rows, random.Perm(columns*rows)))
}

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func drawRandom(t *rapid.T) *rand.Rand { return seeded(rapid.Uint64().Draw(t, "seed")) }

var metrics = []tiles.Metric{tiles.Steps, tiles.Slides}

// sharedSolver spares each test its own tables.
var sharedSolver = sync.OnceValue(func() *tiles.Solver { return tiles.NewSolver("") })

func expectSolves(t rapid.TB, start, goal tiles.Position, line tiles.Line) {
	t.Helper()
	if end, err := start.Apply(must(tiles.ParseLine(line.String()))...); err != nil || end != goal {
		t.Fatalf("%v then %v ends at %v, %v; want %v", start, line, end, err, goal)
	}
}
