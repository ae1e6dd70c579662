package message

import (
	"slices"
	"strings"
)

// OneOf refuses a field of a request that holds none of its choices.
func OneOf[T ~string](field string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return New("errors.request.choice", "Field", field, "Value", Quote(string(value)), "Choices", strings.Join(names, ", "))
}

// OutOfRange refuses a number in a field of a request.
func OutOfRange(field string, least, most int) error {
	return New("errors.request.range", "Field", field, "Least", least, "Most", most)
}
