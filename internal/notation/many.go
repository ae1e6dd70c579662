package notation

import (
	"encoding/csv"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/huarong/huarong/internal/i18n/message"
	"github.com/huarong/huarong/internal/puzzle"
)

// Named is one puzzle of a file. Its name may be empty, and lines count from 1.
type Named struct {
	Name   string
	Puzzle puzzle.Puzzle
	Line   int
}

var (
	// jsonStart matches a list of objects or of strings, or an object.
	jsonStart = regexp.MustCompile(`^\s*(\[\s*[{"]|\{\s*")`)
	comment   = regexp.MustCompile("(?m)^ *((# |//|```).*|sep=. *)$")
	// openQuote matches a row of a table whose last cell goes on in the next line.
	openQuote = regexp.MustCompile(`^(?:(?:[^"]*"[^"]*")*[^"]*[\t,;])?"(?:[^"]|"")*$`)
	// nameEnds are tried in order, since a name before a colon may have commas.
	nameEnds = []*regexp.Regexp{regexp.MustCompile(`: |：`), regexp.MustCompile(`[,，;]`)}
)

// What the columns of a table may be called.
var (
	puzzleColumns = []string{"position", "board", "puzzle", "layout", "局面", "布局", "佈局", "棋盘", "棋盤"}
	nameColumns   = []string{"name", "title", "名称", "名稱", "名字"}
	goalColumns   = []string{"goal", "目标", "目標"}
)

// ReadMany reads a file of puzzles: a JSON list, JSON objects one after another, a table with a
// header, or one puzzle a line. A file that holds one puzzle in any form is a list of one. An error
// names the line.
func ReadMany(text string) ([]Named, error) {
	text = strings.Trim(otherLineEnds.Replace(text), "\uFEFF\x1a")
	read, bare := readLines, comment.ReplaceAllString(text, "")
	if jsonStart.MatchString(bare) {
		read = readJSONValues
	}
	all, err := read(bare)
	if err == nil && len(all) == 0 {
		err = message.New("errors.input.empty")
	}
	if err == nil {
		return all, nil
	}
	// Read drops titles, so it would also make one puzzle of a list whose other lines are faulty.
	only, notOne := Read(text, Options{})
	if notOne != nil || slices.ContainsFunc(strings.Split(text, "\n"), func(line string) bool {
		named, _ := readLine(line)
		return named.Puzzle == only
	}) {
		return nil, err
	}
	return []Named{{Puzzle: only, Line: 1}}, nil
}

func lineError(line int, cause error) error {
	return message.New("errors.input.line", "Line", line, "Cause", cause)
}

func readJSONValues(text string) (all []Named, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	isList := strings.HasPrefix(strings.TrimSpace(text), "[")
	if isList {
		if err := json.Unmarshal([]byte(text), new(json.RawMessage)); err != nil {
			return nil, message.New("errors.input.json", "Cause", message.AboutJSON([]byte(text), err))
		}
		_, _ = decoder.Token() // the bracket of a list that is known to be sound
	}
	line, counted := 1, 0
	for decoder.More() || !isList && !isBlankLine(text[decoder.InputOffset():]) {
		begins := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], padding))
		line, counted = line+strings.Count(text[counted:begins], "\n"), begins
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			return nil, lineError(line, message.New("errors.input.json-line"))
		}
		named, err := readJSONValue(value)
		if err != nil {
			return nil, lineError(line, err)
		}
		named.Line = line
		all = append(all, named)
	}
	return all, nil
}

// readJSONValue reads an object that may have a name, or a string that holds a puzzle.
func readJSONValue(value json.RawMessage) (Named, error) {
	var labelled struct {
		Name any `json:"name"`
	}
	text := string(value)
	if json.Unmarshal(value, &text) != nil {
		_ = json.Unmarshal(value, &labelled) // Read says what is wrong with any other value
	}
	name, _ := labelled.Name.(string)
	p, err := Read(text, Options{})
	return Named{Name: strings.TrimSpace(name), Puzzle: p}, err
}

func readLines(text string) (all []Named, err error) {
	lines := strings.Split(text, "\n")
	read, first := readLine, 0
	for i, line := range lines[:min(len(lines), mostTitleLines)] {
		if t, isHeader := tableUnder(line); isHeader {
			read, first = t.readRow, i+1
			break
		}
	}
	for i := first; i < len(lines); i++ {
		if isBlankLine(normalise(lines[i])) {
			continue
		}
		line, number := lines[i], i+1
		for first > 0 && i+1 < len(lines) && len(line) <= MaxBytes && openQuote.MatchString(line) {
			i++
			line += "\n" + lines[i]
		}
		named, err := read(line)
		switch {
		case err == nil:
			named.Line = number
			all = append(all, named)
		case first > 0 || len(all) > 0 || !isListTitle(normalise(line)):
			return nil, lineError(number, err)
		}
	}
	return all, nil
}

// isListTitle recognises words that hold nothing like a board.
func isListTitle(line string) bool {
	return isProse(line) && !strings.ContainsAny(strings.Trim(line, padding), "/\t{") && carsIn(line) == nil && !strings.Contains(line, ": ")
}

// readLine reads a puzzle, which may follow a name.
func readLine(line string) (Named, error) {
	if jsonStart.MatchString(line) {
		return readJSONValue(json.RawMessage(line))
	}
	whole, wholeErr := Read(line, Options{})
	name, position, goal := splitLine(line)
	if position == "" {
		return Named{Puzzle: whole}, wholeErr
	}
	p, err := Read(position, Options{Goal: goal})
	switch {
	case wholeErr == nil && (p == nil || goal == "" && p != whole):
		return Named{Puzzle: whole}, nil
	case err != nil && (isNumber(name) || strings.Contains(name, "/")):
		return Named{}, wholeErr // the name is more likely the puzzle's beginning
	}
	return Named{Name: name, Puzzle: p}, err
}

// splitLine finds the parts of a line that has no header above it. Only tabs can part a goal from its position.
func splitLine(line string) (name, position, goal string) {
	fields := splitRecord(strings.Trim(line, padding), '\t')
	if len(fields) < 2 {
		for _, nameEnd := range nameEnds {
			if at := nameEnd.FindStringIndex(line); at != nil {
				return strings.Trim(line[:at[0]], padding+`"`), strings.Trim(line[at[1]:], padding), ""
			}
		}
		return "", "", ""
	}
	if strings.Contains(fields[0], "/") && puzzle.CheckPosition(fields[0]) == nil {
		fields = slices.Insert(fields, 0, "")
	}
	if len(fields) > 2 && !isNumber(fields[2]) {
		goal = fields[2]
	}
	return fields[0], fields[1], goal
}

// table says which column holds each part, or -1.
type table struct {
	separator            rune
	name, position, goal int
}

// IsHeader recognises the line above a table of puzzles.
func IsHeader(line string) bool {
	_, isHeader := tableUnder(line)
	return isHeader
}

func tableUnder(header string) (table, bool) {
	for _, separator := range "\t,;" {
		titles := splitRecord(strings.ToLower(header), separator)
		column := func(names []string) int {
			return slices.IndexFunc(titles, func(title string) bool { return slices.Contains(names, title) })
		}
		if t := (table{separator, column(nameColumns), column(puzzleColumns), column(goalColumns)}); t.position >= 0 {
			return t, true
		}
	}
	return table{}, false
}

func (t table) readRow(line string) (Named, error) {
	fields := splitRecord(line, t.separator)
	field := func(column int) string {
		if column < 0 || column >= len(fields) {
			return ""
		}
		return fields[column]
	}
	// Without quotes, a table's separator would cut the rules off a position.
	if _, rules := cutRules(line); rules != "" && slices.ContainsFunc(fields, cutOffRule.MatchString) {
		return Named{}, message.New("errors.input.unquoted")
	}
	if field(t.position) == "" {
		return Named{}, message.New("errors.input.empty-column", "Column", t.position+1)
	}
	p, err := Read(field(t.position), Options{Goal: field(t.goal)})
	return Named{Name: strings.ReplaceAll(field(t.name), "\n", " "), Puzzle: p}, err
}

var cutOffRule = regexp.MustCompile(`^(` + ruleNames + `=|r\d+c\d+(;|$))`)

func splitRecord(line string, separator rune) []string {
	records := csv.NewReader(strings.NewReader(line))
	records.Comma, records.LazyQuotes, records.TrimLeadingSpace = separator, true, separator != '\t'
	fields, _ := records.Read() // with lazy quotes, only an empty line fails
	for i, field := range fields {
		fields[i] = strings.TrimSpace(field)
	}
	return fields
}
