package review_test

import (
	"strings"

	"github.com/huarong/huarong/internal/puzzle"
)

// plainRules are both games written plainly, sharing no code with the engines. A board has one
// character a cell and "/" between rows; a tile is a block of one cell, and "." the blank.
type plainRules struct {
	metric puzzle.Metric
	isGoal func(board string) bool
	// lookAlikes gives interchangeable pieces one letter.
	lookAlikes *strings.Replacer
}

// plainMove is a piece's way, with the board after each step.
type plainMove struct {
	piece  byte
	path   string
	boards []string
}

func (m plainMove) end() string { return m.boards[len(m.boards)-1] }

func plainStep(board string, piece byte, way rune) (next string, legal bool) {
	stride := strings.Index(board, "/") + 1
	offset := [...]int{'U': -stride, 'D': stride, 'L': -1, 'R': 1}[way]
	for from := range len(board) {
		if to := from + offset; board[from] == piece && (to < 0 || to >= len(board) || board[to] != '.' && board[to] != piece) {
			return "", false
		}
	}
	cells := []byte(strings.ReplaceAll(board, string(piece), "."))
	for from := range len(board) {
		if board[from] == piece {
			cells[from+offset] = piece
		}
	}
	return string(cells), true
}

// moves lists all that the metric counts as one.
func (r plainRules) moves(board string) (moves []plainMove) {
	for cell, piece := range []byte(board) {
		if piece == '.' || piece == '/' || strings.IndexByte(board, piece) < cell {
			continue
		}
		seen := map[string]bool{board: true}
		for open := []plainMove{{piece, "", []string{board}}}; len(open) > 0; open = open[1:] {
			for _, way := range "UDLR" {
				so := open[0]
				if so.path != "" && (r.metric == puzzle.Steps || r.metric == puzzle.Slides && rune(so.path[0]) != way) {
					continue
				}
				if next, legal := plainStep(so.end(), piece, way); legal && !seen[next] {
					move := plainMove{piece, so.path + string(way), append(so.boards[:len(so.path):len(so.path)], next)}
					seen[next], open, moves = true, append(open, move), append(moves, move)
				}
			}
		}
	}
	return moves
}

// distances visits all that the start can reach, and then spreads out from the goals among them.
func (r plainRules) distances(start string) func(board string) int {
	neighbours, distances := map[string][]string{r.lookAlikes.Replace(start): nil}, map[string]int{}
	var front []string
	for open := []string{start}; len(open) > 0; open = open[1:] {
		key := r.lookAlikes.Replace(open[0])
		if r.isGoal(open[0]) {
			distances[key], front = 0, append(front, key)
		}
		for _, move := range r.moves(open[0]) {
			next := r.lookAlikes.Replace(move.end())
			if _, seen := neighbours[next]; !seen {
				neighbours[next], open = nil, append(open, move.end())
			}
			neighbours[key] = append(neighbours[key], next)
		}
	}
	for ; len(front) > 0; front = front[1:] {
		for _, next := range neighbours[front[0]] {
			if _, seen := distances[next]; !seen {
				distances[next], front = distances[front[0]]+1, append(front, next)
			}
		}
	}
	return func(board string) int { return distances[r.lookAlikes.Replace(board)] }
}
