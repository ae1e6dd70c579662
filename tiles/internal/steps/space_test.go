package steps

import (
	"slices"
	"testing"

	"github.com/huarong/huarong/tiles/internal/tileboard"
)

// If the names drifted, the large tables would be built and then never used.
func TestLargeNamesAreThoseOfTheSpecs(t *testing.T) {
	board := tileboard.Board{Columns: 4, Rows: 4, Blank: 15}
	for cell := range 16 {
		board.Cells = append(board.Cells, cell)
	}
	var names []string
	for _, spec := range New(board, true).TableSpecs() {
		names = append(names, spec.Name)
	}
	if !slices.Equal(names, LargeNames) {
		t.Errorf("the specs are %v", names)
	}
}
