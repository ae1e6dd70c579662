package i18n_test

import (
	"fmt"
	"testing"

	"github.com/huarong/huarong/internal/i18n"
	"github.com/huarong/huarong/internal/i18n/message"
)

func TestMatch(t *testing.T) {
	for locale, want := range map[string]string{
		"zh_CN.UTF-8": "zh-Hans true", "zh": "zh-Hans true", "zh-SG": "zh-Hans true", "zh_TW.Big5": "zh-Hant true",
		"zh-HK": "zh-Hant true", "zh-Hant": "zh-Hant true", "en_GB@euro": "en true", "C": "en false", "fr": "en false", "": "en false",
	} {
		if lang, ok := i18n.Match(locale); fmt.Sprint(lang, " ", ok) != want {
			t.Errorf("%q: got %s %v", locale, lang, ok)
		}
	}
}

func TestNestedAndCountedMessages(t *testing.T) {
	err := message.New("board.in-goal", "Cause", message.New("board.row-length", "Row", 2, "Count", 1, "Want", 4))
	english := "in the goal, row 2 has 1 cell, but the other rows have 4"
	if got := i18n.New("en").Error(fmt.Errorf("wrapped: %w", err)); got != english || err.Error() != english {
		t.Errorf("got %q and %q", got, err.Error())
	}
	if got := i18n.New("zh-Hans").Error(err); got != "目标有误：第 2 行有 1 格，其他行却是 4 格" {
		t.Errorf("got %q", got)
	}
}
