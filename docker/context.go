package docker

import (
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

// Where the Dockerfiles put things.
const (
	contextDir = "/build"
	harnessDir = "/opt/harness"
)

const (
	toolchainFile = ".toolchain"
	// The script marks where its own output begins, and each line of a list of versions.
	recipeMark  = "mcp-matrix: recipe"
	versionMark = "mcp-matrix: version "
)

// killStepsOnHangUp waits for the steps, and kills them once nobody reads their output, which it tests with a NUL each second.
// Podman offers no way to stop a step, and lets it run on after its client has hung up.
const killStepsOnHangUp = `steps=$!
(trap '' PIPE; while sleep 1 && printf '\000'; do :; done; kill -s KILL "$steps") &
pulse=$!
trap 'kill "$pulse"' EXIT
wait "$steps"`

// buildSteps runs the manifest's recipe as a local build does, and opens out/ to the container's user.
func buildSteps(recipe *adapters.Recipe, commands adapters.Commands) []string {
	variables := recipe.Variables(contextDir + "/source")
	delete(variables, "SDK_VERSION") // a build argument
	variables["BUILD_CACHE"] = contextDir + "/cache"
	return append(exports(variables),
		`mkdir -p "$BUILD_CACHE"`,
		shellescape.QuoteCommand(commands.Toolchain)+" >../stdout 2>../stderr || { cat ../stdout ../stderr; exit 1; }",
		shellescape.QuoteCommand(commands.Build),
		`for name in version dependencies; do [ -f "out/$name" ] || { echo "the recipe left no out/$name"; exit 1; }; done`,
		"cat ../stdout ../stderr >out/"+toolchainFile,
		"chmod -R a+rX out",
		`rm -rf "$BUILD_CACHE"`, // The engine would take seconds to save it in a stage that is about to be removed.
	)
}

// listSteps prints the published versions, and then fails so that the engine saves nothing.
func listSteps(command []string) []string {
	return []string{shellescape.QuoteCommand(command) + " >../stdout", "sed " + shellescape.Quote("s/^/"+versionMark+"/") + " ../stdout", "exit 1"}
}

// writeScript writes recipe.sh, which applies the build's variables and files and then runs steps in the adapter's folder.
// Build arguments would be recorded in the image's history.
func (o Options) writeScript(dir string, steps []string) error {
	lines := append([]string{"set -e", "exec 2>&1", "echo " + shellescape.Quote(recipeMark)}, exports(o.BuildEnv)...)
	for i, target := range slices.Sorted(maps.Keys(o.BuildFiles)) {
		name := "file-" + strconv.Itoa(i)
		folder, err := copyPath(o.BuildFiles[target], filepath.Join(dir, name))
		if err != nil {
			return fmt.Errorf("--build-file: %w", err)
		}
		parent, source := path.Dir(target), path.Join(contextDir, name)
		if folder {
			parent, source = target, source+"/."
		}
		lines = append(lines, "mkdir -p "+shellescape.Quote(parent), "cp -R "+shellescape.Quote(source)+" "+shellescape.Quote(target))
	}
	lines = slices.Concat(lines, []string{"cd " + contextDir + "/adapter", "("}, steps, []string{") &", killStepsOnHangUp})
	return os.WriteFile(filepath.Join(dir, "recipe.sh"), []byte(strings.Join(lines, "\n")+"\n"), 0o644)
}

func copyPath(from, to string) (folder bool, err error) {
	info, err := os.Stat(from)
	if err != nil {
		return false, err
	}
	if info.IsDir() {
		return true, os.CopyFS(to, os.DirFS(from))
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return false, err
	}
	return false, os.WriteFile(to, data, info.Mode().Perm())
}

func exports(variables map[string]string) []string {
	return lists.Map(slices.Sorted(maps.Keys(variables)), func(name string) string { return "export " + shellescape.Quote(name+"="+variables[name]) })
}
