package tiles_test

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/huarong/huarong/tiles"
)

func ExampleInputError() {
	_, err := tiles.Parse("1 2 3/4 5 5/7 8 0")
	if fault, ok := errors.AsType[tiles.InputError](err); ok {
		fmt.Println(fault.Cause())
		fmt.Println(fault.Cell())
	}
	// Output:
	// tiles.twice
	// 2 1 true
}

func ExamplePosition_MarshalText() {
	var game struct{ Start, Goal tiles.Position }
	fmt.Println(json.Unmarshal([]byte(`{"Start": "1 2\n0 3", "Goal": ""}`), &game))
	text, _ := json.Marshal(game)
	fmt.Println(string(text))
	fmt.Println(json.Unmarshal([]byte(`{"Start": "1 2/3"}`), &game) != nil)
	// Output:
	// <nil>
	// {"Start":"1 2/0 3","Goal":""}
	// true
}
