package records

import (
	"strings"
	"testing"
	"time"
)

func csvDated(dates ...string) string {
	text := strings.Join(csvColumns, ";") + "\n"
	for _, date := range dates {
		text += "Ann;3x3;1;2;steps;" + date + ";true;false;true;r;p;;;\n"
	}
	return text
}

func TestDatesAsSpreadsheetsWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"2026-12-25 3:18:40 PM":         "2026-12-25T15:18:40Z",
		"2026-12-25 12:18\u202fam":      "2026-12-25T00:18:00Z",
		"2026/12/25 下午 03:18":           "2026-12-25T15:18:00Z",
		"2026/12/25 上午12:18:40":         "2026-12-25T00:18:40Z",
		"2026/12/25 12:18 下午":           "2026-12-25T12:18:00Z",
		"2026年12月25日 15:18":             "2026-12-25T15:18:00Z",
		"2026年3月5日":                     "2026-03-05T00:00:00Z",
		"2026.12.25":                    "2026-12-25T00:00:00Z",
		"2026-12-25 15:18:40.25 +08:00": "2026-12-25T07:18:40.25Z",
		"2026-12-25 15:18 GMT-0330":     "2026-12-25T18:48:00Z",
		"2026-12-25 15:18:40+08":        "2026-12-25T07:18:40Z",
		"2026-12-25 15:18:40 UTC":       "2026-12-25T15:18:40Z",
		"12/25/2026 3:18 PM":            "2026-12-25T15:18:00Z",
		"25.12.2026 15:18":              "2026-12-25T15:18:00Z",
		"3/3/2026":                      "2026-03-03T00:00:00Z",
		"05-Oct-2026":                   "2026-10-05T00:00:00Z",
		"August 5, 2026, 3:18 PM":       "2026-08-05T15:18:00Z",
	} {
		archive, err := ParseArchive(csvDated(text))
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := archive.Results[0].Date.Format(time.RFC3339Nano); got != want {
			t.Errorf("%s reads as %s, want %s", text, got, want)
		}
	}
	for _, text := range []string{"", "2026", "26-12-25", "2026-02-30", "2026-12-25 15:18 CST", "2026-12-25 15:18 AM", "2026/12/25 上午 3:18 PM"} {
		if archive, err := ParseArchive(csvDated(text)); err == nil {
			t.Errorf("%q reads as %v", text, archive.Results[0].Date)
		}
	}
}

func TestDayAndMonthAreNotGuessed(t *testing.T) {
	for other, want := range map[string]time.Month{"25/3/2026": time.March, "3/25/2026": time.January} {
		if archive, err := ParseArchive(csvDated("1/3/2026", other)); err != nil || archive.Results[0].Date.Month() != want {
			t.Errorf("beside %s: %+v, %v", other, archive.Results, err)
		}
	}
	for text, want := range map[string]string{
		csvDated("2026-03-25", "1/3/2026"): `Line 3: In "1/3/2026" either number could be the month`,
		csvDated("25/3/2026", "3/25/2026"): `Line 3: "3/25/2026" is not a date`,
	} {
		if _, err := ParseArchive(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
}
