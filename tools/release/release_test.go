//go:build unix

package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/huarong/huarong/internal/platform/race"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAnArchiveServesAGameFromAnEmptyHome(t *testing.T) {
	if race.Enabled {
		t.Skip("the program that it builds is the same without -race")
	}
	t.Chdir("../..")
	dist, unpacked := t.TempDir(), t.TempDir()
	if err := release("v9.8.7", []string{runtime.GOOS + "/" + runtime.GOARCH}, dist); err != nil {
		t.Fatal(err)
	}
	sum, name, _ := strings.Cut(strings.TrimSpace(string(must(os.ReadFile(filepath.Join(dist, "checksums.txt"))))), "  ")
	if got := fmt.Sprintf("%x", sha256.Sum256(must(os.ReadFile(filepath.Join(dist, name))))); got != sum {
		t.Errorf("%s has the sum %s, not %s", name, got, sum)
	}
	must(exec.Command("tar", "-xzf", filepath.Join(dist, name), "-C", unpacked).Output())
	licences := string(must(os.ReadFile(filepath.Join(unpacked, "THIRD-PARTY-LICENSES.txt"))))
	for _, part := range []string{"The Go Authors", "modernc.org/sqlite", "Apache License", "SIL OPEN FONT LICENSE", "preact"} {
		if !strings.Contains(licences, part) {
			t.Errorf("the licences leave out %s", part)
		}
	}

	program := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), filepath.Join(unpacked, "huarong"), args...)
		command.Dir, command.Env = t.TempDir(), []string{"HOME=" + t.TempDir()}
		return command
	}
	if got := string(must(program("--version").Output())); got != "huarong v9.8.7\n" {
		t.Errorf("--version: %q", got)
	}
	server := program("--addr", "127.0.0.1:0")
	output := must(server.StdoutPipe())
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	link := regexp.MustCompile(`http://\S+`).FindString(must(bufio.NewReader(output).ReadString('\n')))
	find := func(method, path, body, pattern string) string {
		response, err := http.DefaultClient.Do(must(http.NewRequest(method, link+path, strings.NewReader(body))))
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		answer := must(io.ReadAll(response.Body))
		found := regexp.MustCompile(pattern).FindSubmatch(answer)
		if found == nil {
			t.Fatalf("%s: %.500s", path, answer)
		}
		return string(found[len(found)-1])
	}
	find("GET", find("GET", "", "", `src="\./([^"]+\.js)"`), "", `hello`)
	game := find("POST", "api/v1/game.open", `{"position":"1 2/0 3"}`, `"id":"([^"]+)"`)
	find("POST", "api/v1/game.act", `{"game":"`+game+`","from":0,"actions":[{"do":"L","ms":0}]}`, `"won":true`)
	find("POST", "api/v1/quit", "", `\{\}`)
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAZipHoldsItsFiles(t *testing.T) {
	packed := must(packZip(fstest.MapFS{"huarong.exe": archived([]byte("MZ"), 0o755)}))
	archive := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
	if got := string(must(fs.ReadFile(archive, "huarong.exe"))); got != "MZ" {
		t.Errorf("huarong.exe holds %q", got)
	}
}
