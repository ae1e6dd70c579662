package notation

import (
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
)

// A link gives the wait before each move in hundredths of a second. A wait is written in base 32,
// high digit first, and its last digit comes from an alphabet of its own, so none needs a separator.
const (
	lastDigits    = "0123456789abcdefghijklmnopqrstuv"
	leadingDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZwxyz-_"
	timeBase      = int64(len(lastDigits))
	tickMS        = 10
	maxTicks      = 1 << 32 // more than a year
)

func formatTimes(timesMS []int64) string {
	var text strings.Builder
	var clock int64
	for _, ms := range timesMS {
		wait := max(ms/tickMS-clock, 0)
		clock += wait
		digits := string(lastDigits[wait%timeBase])
		for wait /= timeBase; wait > 0; wait /= timeBase {
			digits = string(leadingDigits[wait%timeBase]) + digits
		}
		text.WriteString(digits)
	}
	return text.String()
}

func parseTimes(text string, moves int) ([]int64, error) {
	var timesMS []int64
	var clock, wait int64
	for _, digit := range strings.TrimRight(text, ".,;:") {
		value := int64(strings.IndexRune(lastDigits+leadingDigits, digit))
		wait = wait*timeBase + value%timeBase
		switch {
		case len(timesMS) == moves:
			return nil, message.New("errors.link.times-extra", "Number", moves)
		case value < 0 || clock+wait > maxTicks:
			return nil, message.New("errors.link.time", "Number", len(timesMS)+1)
		case value < timeBase:
			clock, wait = clock+wait, 0
			timesMS = append(timesMS, clock*tickMS)
		}
	}
	if len(timesMS) < moves {
		return nil, message.New("errors.link.times-short", "Number", len(timesMS)+1, "Total", moves)
	}
	return timesMS, nil
}
