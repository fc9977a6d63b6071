package main

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

// TestMain also puts this program on PATH as mcp-matrix, for scripts and for Go tests alike.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"mcp-matrix": main}) }

// TestScripts runs testdata/script. Beside testscript's own commands, a script has:
//
//	need PROGRAM...         skips the script in the quick tier, or without them; fails it in CI without them
//	exits CODE COMMAND...   runs a command that must end with this exit code
//
// $REPO is the root of the repository.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		Setup:               inheritEnvironment,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"need": func(ts *testscript.TestScript, _ bool, programs []string) {
				testenv.Need(ts.Value(testingT{}).(testing.TB), programs...)
			},
			"exits": exits,
		},
	})
}

type testingT struct{}

// inheritEnvironment lets scripts use this machine's toolchains, their settings and the warm build cache.
func inheritEnvironment(env *testscript.Env) error {
	for _, variable := range os.Environ() {
		if name, value, _ := strings.Cut(variable, "="); name == "HOME" || env.Getenv(name) == "" {
			env.Setenv(name, value)
		}
	}
	here, err := os.Getwd()
	env.Setenv("REPO", here+"/../..")
	env.Setenv("MCP_MATRIX_RUNTIME", "local")
	env.Setenv("GITHUB_STEP_SUMMARY", "")
	env.Values[testingT{}] = env.T()
	return err
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	ts.Check(err)
	got := 0
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if got != want {
		ts.Fatalf("exit code %d, want %d", got, want)
	}
}
