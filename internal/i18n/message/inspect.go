package message

// Cause returns the id of the innermost message, which says what is wrong rather than where.
func (m Message) Cause() string { return m.innermost().ID }

// Cell returns the cell that the message is about, counted from 0, if it names one.
func (m Message) Cell() (column, row int, ok bool) {
	args := m.innermost().Args
	column, hasColumn := args["Column"].(int)
	row, hasRow := args["Row"].(int)
	if !hasColumn || !hasRow {
		return 0, 0, false
	}
	return column - 1, row - 1, true
}

func (m Message) innermost() Message {
	if inner, nested := m.Args["Cause"].(Message); nested {
		return inner.innermost()
	}
	return m
}
