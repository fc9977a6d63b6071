// Package toolchain notices that a toolchain may have changed, without starting it.
package toolchain

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// selectors begin the names of variables by which a launcher or a version manager picks a toolchain.
var selectors = []string{
	"GOTOOLCHAIN=", "GOROOT=", "RUSTUP_TOOLCHAIN=", "RUSTUP_HOME=", "PYENV_VERSION=", "NODENV_VERSION=",
	"JAVA_HOME=", "JENV_VERSION=", "DOTNET_ROOT=", "ASDF_", "MISE_",
}

// Fingerprint describes the programs at these paths, and the settings of the shims that they may be.
// While it stays the same, so does the toolchain's version.
func Fingerprint(programs []string) string {
	lines := slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return !slices.ContainsFunc(selectors, func(prefix string) bool { return strings.HasPrefix(variable, prefix) })
	})
	slices.Sort(lines)
	watched := managerFiles()
	for _, program := range programs {
		// The dotnet launcher starts the newest SDK in the folder beside it.
		watched = append(watched, program, filepath.Join(filepath.Dir(program), "sdk"))
	}
	for _, path := range watched {
		if info, err := os.Stat(path); err == nil {
			lines = append(lines, fmt.Sprintln(path, info.Size(), info.ModTime().UnixNano()))
		}
	}
	return strings.Join(lines, "\n")
}

// managerFiles lists what changes when a version manager installs or selects a toolchain.
func managerFiles() []string {
	home, _ := os.UserHomeDir()
	config, _ := os.UserConfigDir()
	root := func(variable, folder string) string { return cmp.Or(os.Getenv(variable), filepath.Join(home, folder)) }
	rustup, pyenv := root("RUSTUP_HOME", ".rustup"), root("PYENV_ROOT", ".pyenv")
	paths := []string{
		filepath.Join(config, "go", "env"),
		filepath.Join(rustup, "settings.toml"),
		filepath.Join(pyenv, "version"),
		filepath.Join(pyenv, "versions"),
		filepath.Join(root("NODENV_ROOT", ".nodenv"), "version"),
		filepath.Join(root("JENV_ROOT", ".jenv"), "version"),
		filepath.Join(root("VOLTA_HOME", ".volta"), "tools", "user", "platform.json"),
		filepath.Join(root("JAVA_HOME", ".sdkman/candidates/java/current"), "release"),
		filepath.Join(home, ".tool-versions"),
		filepath.Join(home, ".config", "mise", "config.toml"),
	}
	installed, _ := os.ReadDir(filepath.Join(rustup, "toolchains"))
	for _, entry := range installed {
		paths = append(paths, filepath.Join(rustup, "toolchains", entry.Name(), "bin"))
	}
	return paths
}
