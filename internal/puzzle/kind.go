package puzzle

// Kind tells the two games apart. Code that needs to know how they differ asks for their Traits.
type Kind string

// The kinds.
const (
	KindBlocks Kind = "blocks"
	KindTiles  Kind = "tiles"
)

// Kinds lists both.
var Kinds = []Kind{KindBlocks, KindTiles}

// Traits says how a kind of puzzle is played and judged.
type Traits struct {
	// Race is true where players compete on time. They count every move, so an undo is one more.
	Race bool
	// HumanMethod is true where the solver can explain each step.
	HumanMethod bool
	// Explorable is true where one search can often measure every position of a game.
	Explorable bool
	// ProvenCells is the size of the largest board on which the solver always proves its answer.
	ProvenCells int
}

// Traits describes the kind.
func (k Kind) Traits() Traits {
	if k == KindTiles {
		return Traits{Race: true, HumanMethod: true, ProvenCells: 16}
	}
	return Traits{Explorable: true, ProvenCells: 20}
}

// Provable reports whether the solver always proves its answer on a board of this size.
func Provable(p Puzzle) bool {
	columns, rows := p.Size()
	return columns*rows <= p.Kind().Traits().ProvenCells
}
