package tiles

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
