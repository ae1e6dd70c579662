package app

import (
	"maps"
	"testing"

	"github.com/huarong/huarong/blocks"
	"github.com/huarong/huarong/internal/levels"
	"github.com/huarong/huarong/internal/puzzle"
)

func TestPiecesKeepTheirNamesOnABoardSharedAsItStands(t *testing.T) {
	d := newDevice(t)
	starts := []puzzle.Puzzle{must(puzzle.New("XAAI/XAAI/JBBK/JC.K/....", ""))(t)}
	for _, name := range []string{"pennant", "quzzle", "century", "supercompo", "heng-dao-li-ma"} {
		level, _ := levels.Find(name)
		starts = append(starts, level.Puzzle())
	}
	for _, start := range starts {
		board, _ := start.(puzzle.Blocks)
		for _, move := range must(blocks.Solve(t.Context(), board.At, blocks.Options{Goal: board.Target}))(t).Line {
			board.At = must(board.At.Apply(move))(t)
			shared := must(d.Share(t.Context(), ShareRequest{PlayedRequest: PlayedRequest{Puzzle: board.Position(), Goal: board.Goal()}}))(t)
			opened := must(d.OpenLink(t.Context(), LinkRequest{Link: shared.Link}))(t)
			if opened.Start != board.Position() || !maps.Equal(opened.Roles, start.View().Roles()) {
				t.Errorf("%s has %v, but %s has %v", start.Position(), start.View().Roles(), shared.Link, opened.Roles)
				break
			}
		}
	}
}
