package grid

import (
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// Metric says what counts as one in a solution's length. The empty Metric is the puzzle's default.
type Metric string

// The metrics.
const (
	Moves  Metric = "moves"
	Slides Metric = "slides"
	Steps  Metric = "steps"
)

// ParseMetric reads a metric's name, or the speed solvers' mtm and stm.
func ParseMetric(name string) (Metric, error) {
	switch metric := Metric(strings.ToLower(name)); metric {
	case "", Moves, Slides, Steps:
		return metric, nil
	case "mtm":
		return Slides, nil
	case "stm":
		return Steps, nil
	}
	return "", message.New("board.metric", "Text", message.Quote(name))
}
