package records

import (
	"cmp"
	"regexp"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/huarong/huarong/internal/i18n/message"
)

// The layouts of a day, once dashes part its fields.
var (
	plainDays  = []string{"2006-1-2", "2-Jan-2006", "2-January-2006", "Jan-2-2006", "January-2-2006"}
	dayFirst   = append([]string{"2-1-2006"}, plainDays...)
	monthFirst = append([]string{"1-2-2006"}, plainDays...)
)

var (
	dateWords = strings.NewReplacer("年", "-", "月", "-", "日", " ", "上午", " AM ", "下午", " PM ")
	// The day, AM or PM as Chinese puts it, the minute, the second, AM or PM, the offset.
	dateParts = regexp.MustCompile(`^(.+?)(?:[ T]([AP]M)? ?(\d\d?:\d\d)(:\d\d(?:[.,]\d+)?)? ?([AP]M)? ?(?:Z|UTC|GMT)?([+-][\d:]+)?)?$`)
)

// setDates gives a file's results their dates, or says which it cannot read. Where the year comes
// last, the day and the month are taken in the only order that fits them all.
func setDates(results []Result, texts []string) (bad int, err error) {
	dates, others := leadingDates(texts, dayFirst), leadingDates(texts, monthFirst)
	if len(others) > len(dates) {
		dates, others = others, dates
	}
	if bad = len(dates); bad < len(texts) {
		return bad, message.New("errors.import.date", "Text", message.Quote(texts[bad]))
	}
	for i, date := range dates {
		if len(others) == len(dates) && !date.Equal(others[i]) {
			return i, message.New("errors.import.date-order", "Text", message.Quote(texts[i]))
		}
		results[i].Date = date
	}
	return 0, nil
}

// leadingDates stops at the first text that is no date.
func leadingDates(texts, dayLayouts []string) (dates []time.Time) {
	for _, text := range texts {
		date, ok := parseDate(text, dayLayouts)
		if !ok {
			break
		}
		dates = append(dates, date.UTC())
	}
	return dates
}

// parseDate takes a date with no offset to be in UTC, as the export wrote it.
func parseDate(text string, dayLayouts []string) (time.Time, bool) {
	if date, err := time.Parse(time.RFC3339, text); err == nil {
		return date, true
	}
	text = dateWords.Replace(strings.ToUpper(width.Fold.String(text)))
	parts := dateParts.FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if parts == nil {
		return time.Time{}, false
	}
	day := strings.Join(strings.FieldsFunc(parts[1], func(r rune) bool { return strings.ContainsRune("-/., ", r) }), "-")
	half, offset := parts[2]+parts[5], strings.ReplaceAll(parts[6], ":", "")
	clockLayout := " 15:04:05 -0700"
	if half != "" {
		clockLayout = " 3:04:05PM -0700"
	}
	if len(offset) == len("+08") {
		offset += "00"
	}
	clock := " " + cmp.Or(parts[3], "0:00") + cmp.Or(parts[4], ":00") + half + " " + cmp.Or(offset, "+0000")
	for _, dayLayout := range dayLayouts {
		if date, err := time.Parse(dayLayout+clockLayout, day+clock); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}
