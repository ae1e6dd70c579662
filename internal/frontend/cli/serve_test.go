package cli

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestServePlaysWithoutAPlaceToSave(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HUARONG_HOME", filepath.Join(file, "home"))
	output, stdout := io.Pipe()
	var stderr strings.Builder
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- runWithRecords(t, nil, stdout, &stderr, "--addr", "127.0.0.1:0", "--no-open", "--public-url", "https://example.com/game/")
	}()
	firstLine, _ := bufio.NewReader(output).ReadString('\n')
	link := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(firstLine)
	if link == "" {
		t.Fatalf("the first line is %q", firstLine)
	}

	for _, call := range [][3]string{
		{"hello", `{}`, `"id":"notice.read_only"`},
		{"game.open", `{"size": "4x4"}`, `"columns":4`},
		{"link.make", `{"puzzle": "1 2/0 3"}`, `"link":"https://example.com/game/#/play?position=1+2/0+3"`},
		{"quit", `{}`, `{}`},
	} {
		response, err := http.Post(link+"api/v1/"+call[0], "application/json", strings.NewReader(call[1]))
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(body), call[2]) {
			t.Errorf("%s: %s", call[0], body)
		}
	}
	if got := <-status; got != 0 || !strings.Contains(stderr.String(), "nothing will be saved") {
		t.Errorf("status %d, %s", got, &stderr)
	}
}

func TestServeRefusesAPublicAddressThatIsNone(t *testing.T) {
	t.Setenv("HUARONG_PUBLIC_URL", "example.com")
	var output strings.Builder
	if got := runWithRecords(t, nil, &output, &output, "serve"); got != int(statusBadInput) || !strings.Contains(output.String(), "https://") {
		t.Errorf("status %d, %s", got, &output)
	}
}
