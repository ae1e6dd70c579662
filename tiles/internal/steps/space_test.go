package steps

import (
	"slices"
	"testing"

	"github.com/huarong/huarong/tiles/internal/plain"
)

// If the names drifted, the large tables would be built and then never used.
func TestLargeNamesAreThoseOfTheRecipes(t *testing.T) {
	board := plain.Board{Columns: 4, Rows: 4, Blank: 15}
	for cell := range 16 {
		board.Cells = append(board.Cells, cell)
	}
	var names []string
	for _, recipe := range New(board, true).Recipes() {
		names = append(names, recipe.Name)
	}
	if !slices.Equal(names, LargeNames) {
		t.Errorf("the recipes are %v", names)
	}
}
