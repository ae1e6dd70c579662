package cli

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/text/width"

	"github.com/huarong/huarong/internal/i18n/message"
)

// leastBareBytes catches an amount of memory whose unit was forgotten.
const leastBareBytes = 1 << 20

// halfWidth undoes a Chinese input method's full-width characters.
func halfWidth(text string) string { return strings.TrimSpace(width.Fold.String(text)) }

// parseMilliseconds reads a duration, or a bare number of seconds, rounding up.
func parseMilliseconds(text string) (int64, error) {
	withUnit := strings.ReplaceAll(strings.ToLower(halfWidth(text)), " ", "")
	if _, err := strconv.ParseFloat(withUnit, 64); err == nil {
		withUnit += "s"
	}
	limit, err := time.ParseDuration(withUnit)
	if err != nil || limit <= 0 {
		return 0, message.New("cli.error.time", "Value", text)
	}
	return (limit - 1).Milliseconds() + 1, nil
}

func parseBytes(text string) (int64, error) {
	_, numberErr := strconv.ParseFloat(halfWidth(text), 64)
	limit, err := humanize.ParseBytes(halfWidth(text))
	// The library drops commas, and would read 1,5GiB as 15.
	if err != nil || strings.Contains(halfWidth(text), ",") || numberErr == nil && limit < leastBareBytes || limit == 0 || limit > math.MaxInt64 {
		return 0, message.New("cli.error.memory", "Value", text)
	}
	return int64(limit), nil
}
