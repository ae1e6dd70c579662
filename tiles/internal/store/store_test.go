package store_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/huarong/huarong/tiles/internal/store"
)

var squares = []uint64{0, 1, 4, 9}

func spec(whileBuilding func()) store.Spec {
	return store.Spec{Name: "squares", Words: 4, Build: func(ctx context.Context, words []uint64, _ func(float64)) error {
		whileBuilding()
		copy(words, squares)
		return ctx.Err()
	}}
}

// get opens the folder as a new process would, and says whether it had to build.
func get(t *testing.T, dir string) (built bool, err error) {
	t.Helper()
	words, err := store.New(dir).Get(t.Context(), spec(func() { built = true }), nil)
	if !slices.Equal(words, squares) {
		t.Fatalf("got %v, %v", words, err)
	}
	return built, err
}

// TestMain turns the test binary into another process that builds, slowly.
func TestMain(m *testing.M) {
	if dir := os.Getenv("BUILD_TABLE_IN"); dir != "" {
		_, err := store.New(dir).Get(context.Background(), spec(func() {
			fmt.Println("building")
			time.Sleep(300 * time.Millisecond)
		}), nil)
		if err != nil {
			panic(err)
		}
		return
	}
	m.Run()
}

func startBuilder(t *testing.T, dir string) *exec.Cmd {
	t.Helper()
	builder := exec.Command(os.Args[0])
	builder.Env = append(os.Environ(), "BUILD_TABLE_IN="+dir)
	out, err := builder.StdoutPipe()
	if err = errors.Join(err, builder.Start()); err != nil {
		t.Fatal(err)
	}
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "building\n" {
		t.Fatalf("the builder said %q, %v", line, err)
	}
	return builder
}

func TestASecondProcessWaitsForTheFirstOnesTable(t *testing.T) {
	dir := t.TempDir()
	builder := startBuilder(t, dir)
	if built, err := get(t, dir); built || err != nil {
		t.Errorf("built again: %v, %v", built, err)
	}
	if err := builder.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAKilledBuildLeavesNothingInTheWay(t *testing.T) {
	dir := t.TempDir()
	builder := startBuilder(t, dir)
	_ = builder.Process.Kill()
	_ = builder.Wait()
	// As if it had been killed a moment later, half way through writing.
	if err := os.WriteFile(filepath.Join(dir, "squares.v1.table.partial"), []byte("half"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := get(t, dir); err != nil {
		t.Fatal(err)
	}
	if built, _ := get(t, dir); built {
		t.Error("the table was not saved")
	}
	if left, _ := filepath.Glob(filepath.Join(dir, "*.partial")); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestADamagedFileIsBuiltAgain(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"a flipped bit": func(b []byte) []byte { b[len(b)-1] ^= 1; return b },
		"cut short":     func(b []byte) []byte { return b[:len(b)-3] },
		"empty":         func([]byte) []byte { return nil },
		"zeroed":        func(b []byte) []byte { return make([]byte, len(b)) },
	} {
		dir := t.TempDir()
		_, _ = get(t, dir)
		path := filepath.Join(dir, "squares.v1.table")
		whole, err := os.ReadFile(path)
		if err = errors.Join(err, os.WriteFile(path, damage(whole), 0o600)); err != nil {
			t.Fatal(err)
		}
		first, _ := get(t, dir)
		if second, _ := get(t, dir); !first || second {
			t.Errorf("%s: built %v, then %v", name, first, second)
		}
	}
}

func TestAFolderThatCannotBeWrittenStillGivesTheTable(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := get(t, filepath.Join(file, "cache")); err == nil || !strings.Contains(err.Error(), file) {
		t.Errorf("the failure to save is reported as %v", err)
	}
}

func TestFilesAreListedAndRemoved(t *testing.T) {
	dir := t.TempDir()
	_, _ = get(t, dir)
	s := store.New(dir)
	if files, err := s.Files(); err != nil || !slices.Equal(files, []store.File{{Name: "squares", Bytes: 56}}) {
		t.Errorf("got %v, %v", files, err)
	}
	if err := s.Remove(func(string) bool { return true }); err != nil || s.Has("squares") {
		t.Errorf("still there: %v", err)
	}
}
