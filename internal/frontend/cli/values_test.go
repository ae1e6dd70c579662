package cli

import (
	"fmt"
	"testing"
)

func TestLimitsAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{"2": 2000, "1.5s": 1500, "1m": 60_000, "1us": 1, "0": 0, "-1s": 0, "NaN": 0, "soon": 0, "５ S": 5000, "1,5s": 0} {
		if got, err := parseMilliseconds(text); got != want || (err == nil) != (want > 0) {
			t.Errorf("--time %s is %d ms, %v", text, got, err)
		}
	}
	for text, want := range map[string]int64{"2GiB": 2 << 30, "512 MB": 512e6, "10KiB": 10 << 10, "512": 0, "0B": 0, "9EiB": 0, "lots": 0, "１ＧｉＢ": 1 << 30, "1,5GiB": 0} {
		if got, err := parseBytes(text); got != want || (err == nil) != (want > 0) {
			t.Errorf("--memory %s is %d bytes, %v", text, got, err)
		}
	}
}

func FuzzLimits(f *testing.F) {
	for _, seed := range []string{"2", "1.5s", "1h2m", "2GiB", "1e3", "0x10", "Inf"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// Larger amounts are rounded on the way back.
		const exact = 1 << 40
		if ms, err := parseMilliseconds(text); err == nil && ms < exact {
			if again, err := parseMilliseconds(fmt.Sprint(ms, "ms")); ms <= 0 || again != ms {
				t.Fatalf("%d ms reads back as %d, %v", ms, again, err)
			}
		}
		if size, err := parseBytes(text); err == nil && size < exact {
			if again, err := parseBytes(fmt.Sprint(size, "B")); size <= 0 || again != size {
				t.Fatalf("%d bytes reads back as %d, %v", size, again, err)
			}
		}
	})
}
