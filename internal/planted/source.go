package planted

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// fetcher writes the source of a release to dir, in a form that the adapter can build.
type fetcher func(ctx context.Context, pkg, version, dir string) error

func fetcherOf(adapter string) (fetcher, error) {
	switch adapter {
	case "go":
		return fetchModule, nil
	case "python":
		return fetchWheel, nil
	}
	return nil, fmt.Errorf("no way to fetch the source of the adapter %s", adapter)
}

func fetchModule(ctx context.Context, pkg, version, dir string) error {
	said, err := output(ctx, dir, "go", "mod", "download", "-json", pkg+"@v"+version)
	if err != nil {
		return err
	}
	var module struct{ Dir string }
	if err := json.Unmarshal(said, &module); err != nil {
		return err
	}
	return os.CopyFS(dir, os.DirFS(module.Dir))
}

const pyproject = `[build-system]
requires = ["flit_core>=3.9,<4"]
build-backend = "flit_core.buildapi"

[project]
name = %q
version = %q
description = "A working copy to plant bugs in"
dependencies = [%s]
`

// fetchWheel makes a project of the wheel's files and requirements. The SDK's own project needs git's tags for its version.
func fetchWheel(ctx context.Context, pkg, version, dir string) error {
	if _, err := output(ctx, dir, "python3", "-m", "pip", "install", "--no-deps", "--no-compile", "--target", ".", pkg+"=="+version); err != nil {
		return err
	}
	info := filepath.Join(dir, pkg+"-"+version+".dist-info")
	metadata, err := os.ReadFile(filepath.Join(info, "METADATA"))
	if err != nil {
		return err
	}
	var requirements []string
	for line := range strings.Lines(string(metadata)) {
		if requirement, found := strings.CutPrefix(line, "Requires-Dist:"); found && !strings.Contains(line, "extra ==") {
			requirements = append(requirements, fmt.Sprintf("%q", strings.TrimSpace(requirement)))
		}
	}
	if err := os.RemoveAll(info); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "pyproject.toml"), fmt.Appendf(nil, pyproject, pkg, version, strings.Join(requirements, ", ")), 0o666)
}

func output(ctx context.Context, dir, program string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stderr = dir, &stderr
	said, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s%s", command, err, said, stderr.Bytes())
	}
	return said, nil
}
