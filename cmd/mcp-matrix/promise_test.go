package main

import (
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
)

const releasedInterface = "testdata/interface-0.1.0.txtar"

func outputOf(t *testing.T, words ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), words[0], words[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", words, err, output)
	}
	return string(output)
}

var (
	flagLine = regexp.MustCompile(`(?m)^ +(--\S.*?)  +(.*)$`)
	flagName = regexp.MustCompile(`(?:^|, )(--?[a-z-]+)( [^ ,])?`)
	// A default that is neither quoted nor a number is prose, which may be reworded.
	defaultOrVariable = regexp.MustCompile(`\(default: (".*?"|\d+)\)|\$[A-Z_]+`)
)

// flagFacts lists what a script may rely on in the flags of a help page.
func flagFacts(help string) (facts []string) {
	for _, line := range flagLine.FindAllStringSubmatch(help, -1) {
		for _, flag := range flagName.FindAllStringSubmatch(line[1], -1) {
			name, kind := flag[1], " as a switch"
			if flag[2] != "" {
				kind = " with a value"
			}
			facts = append(facts, name+kind)
			if strings.Contains(line[1], " [ -") {
				facts = append(facts, name+" more than once")
			}
			for _, fact := range defaultOrVariable.FindAllString(line[2], -1) {
				facts = append(facts, name+" with "+fact)
			}
		}
	}
	return facts
}

func TestTheCommandsFlagsAndVariablesOf010AreStillThere(t *testing.T) {
	pages := testenv.Archive(t, releasedInterface)
	delete(pages, "action.yml")
	for command, page := range pages {
		released, today := flagFacts(string(page)), flagFacts(outputOf(t, strings.Fields(command+" --help")...))
		if len(released) == 0 {
			t.Errorf("no flag was found in the stored help of %s", command)
		}
		for _, fact := range released {
			if !slices.Contains(today, fact) {
				t.Errorf("%s no longer takes %s", command, fact)
			}
		}
	}
}

func TestWhat010DocumentsOutsideItsHelpStillWorks(t *testing.T) {
	for _, shell := range []string{"bash", "zsh", "fish", "pwsh"} {
		if outputOf(t, "mcp-matrix", "completion", shell) == "" {
			t.Errorf("there is no completion for %s", shell)
		}
	}
	// Should the variable be ignored, the user's own cache must not be the one to go.
	for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData", "MCP_MATRIX_CACHE"} {
		t.Setenv(name, t.TempDir())
	}
	if said := outputOf(t, "mcp-matrix", "clean", "--runtime", "local"); !strings.Contains(said, os.Getenv("MCP_MATRIX_CACHE")) {
		t.Errorf("MCP_MATRIX_CACHE did not choose the cache: %s", said)
	}
}

func TestTheActionKeepsTheInputsAndOutputsOf010(t *testing.T) {
	type input struct {
		Required bool
		Default  string
	}
	var released, today struct {
		Inputs  map[string]input
		Outputs map[string]any
	}
	data, err := os.ReadFile("../../action.yml")
	if err != nil || yaml.Unmarshal(data, &today) != nil || yaml.Unmarshal(testenv.Archive(t, releasedInterface)["action.yml"], &released) != nil {
		t.Fatalf("an action.yml cannot be read: %v", err)
	}
	for name, was := range released.Inputs {
		if is, kept := today.Inputs[name]; !kept || (!was.Required && is.Default != was.Default) {
			t.Errorf("the input %s is gone, or its default is no longer %q", name, was.Default)
		}
	}
	for name, is := range today.Inputs {
		if is.Required && !released.Inputs[name].Required {
			t.Errorf("the input %s is newly required", name)
		}
	}
	for name := range released.Outputs {
		if today.Outputs[name] == nil {
			t.Errorf("the output %s is gone", name)
		}
	}
}
