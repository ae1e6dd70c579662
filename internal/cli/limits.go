package cli

import (
	"math"
	"strconv"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/huarong/huarong/internal/i18n/message"
)

// leastBareBytes catches an amount of memory whose unit was forgotten.
const leastBareBytes = 1 << 20

// parseMilliseconds reads a duration, or a bare number of seconds, rounding up.
func parseMilliseconds(text string) (int64, error) {
	withUnit := text
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		withUnit += "s"
	}
	limit, err := time.ParseDuration(withUnit)
	if err != nil || limit <= 0 {
		return 0, message.New("cli.error.time", "Value", text)
	}
	return (limit - 1).Milliseconds() + 1, nil
}

func parseBytes(text string) (int64, error) {
	_, notBare := strconv.ParseFloat(text, 64)
	limit, err := humanize.ParseBytes(text)
	if err != nil || notBare == nil && limit < leastBareBytes || limit == 0 || limit > math.MaxInt64 {
		return 0, message.New("cli.error.memory", "Value", text)
	}
	return int64(limit), nil
}
