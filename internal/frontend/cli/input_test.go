package cli

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
)

func TestArgumentsAreDecodedLikeFiles(t *testing.T) {
	t.Setenv("HUARONG_HOME", t.TempDir())
	args := []string{"review", "１　２／３　空", "向右", "--goal", "１　２／空　３", "--json"}
	for i, arg := range args {
		args[i], _ = simplifiedchinese.GB18030.NewEncoder().String(arg)
	}
	var output strings.Builder
	if status := runWithRecords(t, nil, &output, &output, args...); status != 0 || !strings.Contains(output.String(), `"solved":true,"length":1`) {
		t.Errorf("status %d: %s", status, &output)
	}
}
