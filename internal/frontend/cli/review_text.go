package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/huarong/huarong/internal/app"
	"github.com/huarong/huarong/internal/coach/review"
	"github.com/huarong/huarong/internal/frontend/tui"
	"github.com/huarong/huarong/internal/puzzle"
)

func (c *console) showReview(review app.ReviewResponse) error {
	status, noPar := statusDone, ""
	if review.Solvable == nil {
		status, noPar = statusLimit, "cli.review.unknown"
	} else if !*review.Solvable {
		status, noPar = statusUnsolvable, "cli.solve.unsolvable"
	}
	if c.json {
		c.printJSON(review)
		return status
	}
	defer c.explainLimit(review.StoppedBy)
	if noPar != "" {
		c.say(noPar)
		return status
	}
	c.reviewSummary(review)
	if review.Length > 0 {
		c.print("", c.paint(bold, c.T("cli.review.graph")))
		c.print(distanceGraph(review.Distances)...)
	}
	for _, stretch := range review.Stretches {
		if err := c.reviewStretch(review, stretch); err != nil {
			return err
		}
	}
	if len(review.Rows) > 0 {
		c.print("")
		c.table(c.rowTable(review))
	}
	return status
}

func (c *console) reviewSummary(review app.ReviewResponse) {
	left := review.Distances[review.Length]
	outcome, verdict := "cli.review.unsolved", "cli.review.exact"
	if review.Solved {
		outcome = "cli.review.solved"
	}
	lost := review.Length + left - *review.Par
	if !review.Exact {
		verdict = "cli.review.estimate"
	} else if lost == 0 {
		verdict = "cli.review.perfect"
	}
	c.say(outcome, "Length", lengthText(review.Metric, review.Length), "Left", shortLengthText(review.Metric, left))
	c.say(verdict, "Par", shortLengthText(review.Metric, *review.Par), "Lost", shortLengthText(review.Metric, lost))
}

func (c *console) reviewStretch(review app.ReviewResponse, stretch review.Stretch) error {
	at, err := puzzle.New(stretch.Position, review.Goal)
	if err != nil {
		return err
	}
	title := "cli.review.stretch"
	if stretch.To == stretch.From+1 {
		title = "cli.review.slip"
	}
	c.print("", c.paint(bold, c.T(title, "From", stretch.From+1, "To", stretch.To, "Lost", shortLengthText(review.Metric, stretch.Lost))))
	c.print(beside(c.drawBoard(review.Start.View().At(at)), []string{
		"", c.T("cli.review.position", "Position", stretch.Position), c.T("cli.review.better", "Moves", stretch.Better.String()),
	})...)
	return nil
}

func (c *console) rowTable(review app.ReviewResponse) [][]string {
	rows := [][]string{{c.T("cli.review.row"), c.T("cli.review.row.length")}}
	if review.Rows[0].TimeMS != nil {
		rows[0] = append(rows[0], c.T("cli.review.row.time"))
	}
	for _, split := range review.Rows {
		row := []string{strconv.Itoa(split.Row), strconv.Itoa(split.Length)}
		if split.TimeMS != nil {
			row = append(row, strconv.FormatFloat(float64(*split.TimeMS)/1000, 'f', 2, 64))
		}
		rows = append(rows, row)
	}
	return rows
}

// distanceGraph draws a bar for each position, or for evenly spaced ones of a long game.
func distanceGraph(distances []int) []string {
	const widest, height = 72, 6
	width, top, last := min(len(distances), widest), slices.Max(distances), len(distances)-1
	shown := make([]int, width)
	for column := range shown {
		shown[column] = distances[column*last/(width-1)]
	}
	margin := len(strconv.Itoa(top))
	var lines []string
	for y, bars := range tui.Bars(shown, top, height) {
		label := map[int]string{0: strconv.Itoa(top), height - 1: "0"}[y]
		lines = append(lines, strings.TrimRight(padLeft(label, margin)+" │"+string(bars), " "))
	}
	return append(lines, padLeft("0", margin+3)+padLeft(strconv.Itoa(last), width-1))
}
