package records

import (
	"encoding/csv"
	"reflect"
	"strings"
	"testing"
	"time"
)

func archiveOf(name string) Archive {
	return Archive{Players: []Player{{"p", name}}, Results: []Result{{
		ID: "r", Player: "p", Puzzle: "3x3", Date: time.Date(2026, 3, 1, 8, 5, 0, 0, time.UTC), TimeMS: 12500, Length: 2, Metric: "steps",
		Finished: true, Ranked: true, Start: "1 2/0 3", Goal: "1 2/3 0", Log: "L@0",
	}}}
}

func sameRecords(got, want Archive) bool {
	got.Lines = nil
	return reflect.DeepEqual(got, want)
}

func csvOf(t *testing.T, archive Archive) string {
	t.Helper()
	text, err := archive.CSV()
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(text, "\ufeff")
}

func TestNamesStayTextInCSV(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+x": "'+x", "-x": "'-x", "@x": "'@x", "'=x": "''=x", "'x": "''x", `a,"b"`: `a,"b"`, "小明": "小明", "": "",
	} {
		text := csvOf(t, archiveOf(name))
		if rows, err := csv.NewReader(strings.NewReader(text)).ReadAll(); err != nil || rows[1][0] != want {
			t.Errorf("%q is written as %q, %v", name, rows, err)
		}
		if back, err := ParseArchive(text); err != nil || !sameRecords(back, archiveOf(name)) {
			t.Errorf("%q comes back as %+v, %v", name, back, err)
		}
	}
}

func TestCSVAsSpreadsheetsSaveIt(t *testing.T) {
	clean := csvOf(t, archiveOf("Ann"))
	for name, text := range map[string]string{
		"semicolons": strings.ReplaceAll(clean, ",", ";"),
		"tabs":       strings.ReplaceAll(clean, ",", "\t"),
		"title":      "My \"best\" games\n\n" + clean + ",,,\n\n",
		"capitals":   strings.NewReplacer("true", "TRUE", "time_ms", "Time MS").Replace(clean),
		"full width": strings.NewReplacer("12500", "１２５００", "08:05", "08：05", "steps", "Steps").Replace(clean),
		"date":       strings.Replace(clean, "2026-03-01T08:05:00Z", "2026/3/1 8:05", 1),
		"offset":     strings.Replace(clean, "08:05:00Z", "08:05:00-0000", 1),
		"exponent":   strings.Replace(clean, "12500", "1.25E+04", 1),
		"groups":     strings.Replace(clean, "12500", `"12,500.00"`, 1),
	} {
		if got, err := ParseArchive(text); err != nil || !sameRecords(got, archiveOf("Ann")) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestBadArchivesNameTheCause(t *testing.T) {
	clean := csvOf(t, archiveOf("Ann"))
	for text, want := range map[string]string{
		"":           "not an export",
		`{"a": 1}`:   "not an export",
		"{\n\n\"a\"": "ends too soon",
		`{"format": "huarong-records", "version": 2, "results": 7}`:   "newer",
		`{"format": "huarong-records", "version": 1, "rezults": []}`:  "rezults",
		"Title\n" + strings.Replace(clean, "12500", "12.5", 1):        `Line 3: The column time_ms cannot hold "12.5"`,
		strings.Replace(clean, "2026-03-01T08:05:00Z", "1/3/2026", 1): "year first",
		strings.Replace(clean, ",log", ",moves", 1):                   "no column log",
	} {
		if _, err := ParseArchive(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", text, err, want)
		}
	}
}

func FuzzParseArchive(f *testing.F) {
	for _, write := range []func() (string, error){archiveOf("=Ann").CSV, Archive{Format: archiveFormat, Version: 1}.JSON} {
		text, _ := write()
		f.Add(strings.TrimPrefix(text, "\ufeff"))
	}
	f.Fuzz(func(t *testing.T, text string) {
		archive, err := ParseArchive(text)
		if err != nil {
			return
		}
		store := NewMemory()
		if _, err := Import(t.Context(), store, archive, keepStored{}); err != nil {
			return
		}
		if again, err := Import(t.Context(), store, archive, keepStored{}); err != nil || again != (Imported{Known: len(archive.Results)}) {
			t.Errorf("the second import added %+v, %v", again, err)
		}
	})
}
