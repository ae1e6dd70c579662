package notation

import (
	"regexp"
	"slices"
	"strings"
)

var (
	bracketed = regexp.MustCompile(`[\[{(]([^\[\]{}()]*)[\]})]`)
	unbracket = strings.NewReplacer("[", "", "]", "", "{", "", "}", "", "(", "", ")", "").Replace
)

// splitRows cuts text into rows, and rows into fields. An empty field of a spreadsheet is "".
func splitRows(text string) [][]string {
	var rows [][]string
	for _, line := range rowTexts(text) {
		if fields := splitFields(line); len(fields) > 0 {
			rows = append(rows, fields)
		}
	}
	if len(rows) == 1 && areWholeRows(rows[0]) {
		rows = slices.Collect(slices.Chunk(rows[0], 1))
	}
	return splitAtDashes(rows)
}

var dashedRow = regexp.MustCompile(`^(\d+|_+|[xX])(-(\d+|_+|[xX]))+$`)

// splitAtDashes reads "1-2-3" as three tiles where every row is written so. A lone dash is the blank.
func splitAtDashes(rows [][]string) [][]string {
	const fewestTiles = 4
	var split [][]string
	for _, row := range rows {
		text := strings.Join(row, "")
		if !dashedRow.MatchString(text) {
			return rows
		}
		split = append(split, strings.Split(text, "-"))
	}
	if cells := slices.Concat(split...); len(cells) < fewestTiles || tileMistakes(cells) > fewMistakes {
		return rows
	}
	return split
}

func rowTexts(text string) []string {
	groups := bracketed.FindAllStringSubmatch(text, -1)
	if len(groups) > 1 && isBlankLine(unbracket(bracketed.ReplaceAllString(text, ""))) {
		rows := make([]string, len(groups))
		for i, group := range groups {
			rows[i] = strings.ReplaceAll(group[1], "\n", " ")
		}
		return rows
	}
	if len(groups) > 0 {
		text = strings.TrimRight(text, padding) // the semicolon that ends a statement
	}
	text = unbracket(text)
	if line := strings.Trim(text, padding); !strings.ContainsAny(line, "/\n") {
		for _, separator := range []string{";", "|", ","} {
			if rows := strings.Split(line, separator); len(rows) > 1 && !slices.ContainsFunc(rows, isOneField) {
				return rows // as in "1 2 3; 4 5 6"
			}
		}
	}
	return strings.FieldsFunc(text, func(r rune) bool { return r == '/' || r == '\n' })
}

func isOneField(text string) bool { return len(splitFields(text)) < 2 }

func splitFields(row string) []string {
	if framed := strings.TrimSpace(row); len(framed) > 1 && framed[0] == '|' && strings.HasSuffix(framed, "|") {
		row = framed[1 : len(framed)-1]
	}
	separator := "\t"
	if at := strings.IndexAny(row, ",;|"); at >= 0 {
		separator = row[at : at+1]
		row = strings.NewReplacer(",", separator, ";", separator, "|", separator).Replace(row)
	}
	if !strings.Contains(row, separator) {
		return strings.Fields(row)
	}
	var fields []string
	for field := range strings.SplitSeq(row, separator) {
		words := strings.Fields(field)
		if len(words) == 0 {
			words = []string{""}
		}
		fields = append(fields, words...)
	}
	return fields
}

// areWholeRows recognises a line such as "FCCZ FCCZ MGGH MbcH a..d" or "123 456 780".
func areWholeRows(fields []string) bool {
	width := len([]rune(fields[0]))
	return len(fields) > 1 && width > 2 &&
		!slices.ContainsFunc(fields, func(field string) bool { return len([]rune(field)) != width || wholeDecimal.MatchString(field) })
}
