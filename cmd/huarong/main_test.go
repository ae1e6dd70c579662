package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"huarong": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("HUARONG_HOME", filepath.Join(env.WorkDir, "home"))
			env.Setenv("LANG", "en_GB.UTF-8")
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits runs "exits STATUS ARGUMENT…": huarong must end with that status.
func exits(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := script.Exec("huarong", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	script.Check(err)
	if stderr := script.ReadFile("stderr"); strings.Contains(stderr, "panic:") { // a panic also exits 2
		script.Fatalf("%s", stderr)
	}
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}
