package blocks

// MarshalText writes the position as Parse reads it, so that in JSON it is a string.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a position as Parse does. The empty text is the zero Position.
func (p *Position) UnmarshalText(text []byte) error {
	read, err := Parse(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*p = read
	return nil
}

// MarshalText writes the goal as ParseGoal reads it, so that in JSON it is a string.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a goal without its board. A search checks that the two agree.
func (g *Goal) UnmarshalText(text []byte) error {
	read, err := parseGoal(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*g = Goal{read.shown.only(isPiece), read.byShape}
	return nil
}
