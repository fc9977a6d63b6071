package adapters

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/mcpmatrix/mcp-matrix/results"
)

func TestManifestErrorsNameThePlaceAndTheCause(t *testing.T) {
	good := read("testdata/format-1/adapter.yaml")
	for _, c := range []struct{ from, to, want string }{
		{"title:", "titel:", `:4:1: unknown key "titel"; did you mean "title"?`},
		{"  cure:", "  curse:", `:14:3: unknown key "curse"; did you mean "cure"?`},
		{"format: 1", "novel: key\nformat: 2", ":3:9: format 2 needs a newer mcp-matrix"},
		{"format: 1", "format: one", ":2:9: expected a whole number"},
		{"name: sample", "name: ../up", ":3:7: expected a name"},
		{"name: sample", "name: all", `:3:7: the name "all" is taken`},
		{"title:", "name:", `:4:1: the key "name" is already on line 3`},
		{"version: 1.2.0", "version: newest", ":7:10: expected a version"},
		{"version: 1.2.0", "version: 0.5.0", ":7:10: version 0.5.0 is below the floor, 1.0.0"},
		{"default: false", "default: maybe", ":9:10: expected true or false"},
		{"base: go", "base: pyton", `:10:7: unknown built-in adapter "pyton"; did you mean "python"?`},
		{"[sh, build.sh]", "sh build.sh", ":15:8: expected a program and its arguments as a list"},
		{"[sh, harness.sh]", "[]", ":17:6: expected a program"},
		{"run: [sh, harness.sh]\n", "", `:2:1: the key "run" is missing`},
		{"package: sample-sdk", "package: @scope/sdk", ":5:1: not valid YAML: found character that cannot start any token"},
		{"base: go", "builtOn: {adapter: sample, package: p}", ":10:20: an adapter cannot be built on itself"},
		{"base: go", "builtOn: {adapter: go}", `:10:10: the key "package" is missing`},
		{"base: go", "builtOn: go", ":10:10: expected a mapping"},
		{good, "# nothing\n", ":1:1: the file is empty"},
		{good, "- format\n", ":1:1: expected a mapping"},
	} {
		dir := t.TempDir()
		write(t, dir, manifestName, strings.Replace(good, c.from, c.to, 1))
		_, err := Builtin().With(dir)
		fails(t, err, filepath.Join(dir, manifestName)+c.want)
	}
}

func TestFilesSavedOnWindowsGiveTheSameClient(t *testing.T) {
	s := newSample(t)
	clean := s.spec("sample").Adapter.Digest()
	windows := func(name string) string { return strings.ReplaceAll(read(s.dir, name), "\n", "\r\n") }
	write(t, s.dir, "build.sh", "\ufeff"+windows("build.sh"))
	write(t, s.dir, manifestName, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows(manifestName))))
	client := s.build("sample").Client
	equal(t, client.ID, "sample@1.2.0")
	equal(t, client.Harness, clean)
}

func TestTheHarnessDigestFollowsTheSourceOnly(t *testing.T) {
	s := newSample(t)
	before := s.spec("sample").Adapter.Digest()
	for _, name := range []string{"out/version", "node_modules/a/index.js", "target/CACHEDIR.TAG", "target/debug/a", ".git/HEAD"} {
		write(t, s.dir, name, "left by a tool")
	}
	write(t, s.dir, manifestName, strings.Replace(read(s.dir, manifestName), "1.2.0", "1.9.0", 1))
	equal(t, s.spec("sample").Adapter.Digest(), before)
	write(t, s.dir, "src/target/main.c", "source")
	equal(t, s.spec("sample").Adapter.Digest() == before, false)
}

func TestAnAdapterFromAFolder(t *testing.T) {
	s := newSample(t)
	set := must(Builtin().With(s.dir))
	defaults := set.Defaults()
	adapter := defaults[len(defaults)-1]
	equal(t, adapter.Name, "sample")
	_, inherited := adapter.File("harness/main.go")
	equal(t, inherited, true)
	own, _ := adapter.File("build.sh")
	equal(t, string(own), read(s.dir, "build.sh"))

	_, err := set.With("testdata/format-1/adapter.yaml")
	fails(t, err, `are both named "sample"`)
	_, err = set.With(s.root)
	fails(t, err, "is not an adapter's folder: adapter.yaml: ")

	write(t, s.dir, manifestName, strings.Replace(read(s.dir, manifestName), "name: sample", "name: go", 1))
	equal(t, s.spec("go").Adapter.Dir, s.dir)
}

func TestAClientRecordsTheInstalledReleaseOfTheSDKBeneathIt(t *testing.T) {
	s := newSample(t)
	plain := s.build("sample").Client
	equal(t, plain.BuiltOn, results.BaseSDK{})
	write(t, s.dir, manifestName, read(s.dir, manifestName)+"builtOn: {adapter: python, package: Base_SDK}\nharnessNotes: [It closes the session.]\n")
	recipe := &Recipe{spec: s.spec("sample@1.2.0")}
	for dependencies, version := range map[string]string{"base-sdk 2.3.0\nother 1.0.0\n": "2.3.0", "other 1.0.0\n": ""} {
		client := must(recipe.Built(t.Context(), Output{Version: "1.2.0", Dependencies: dependencies}, "")).Client
		equal(t, client.BuiltOn, results.BaseSDK{Adapter: "python", Package: "Base_SDK", Version: version})
		equal(t, strings.Join(client.HarnessNotes, "|"), "It closes the session.")
		equal(t, client.Harness, plain.Harness)
	}
}

func TestTheManualHasEveryHarnessNote(t *testing.T) {
	rows := strings.Split(strings.ReplaceAll(read("../docs/clients.md"), "`", ""), "\n")
	for _, adapter := range Builtin().All() {
		for _, note := range adapter.harnessNotes {
			if !slices.ContainsFunc(rows, func(row string) bool { return strings.Contains(row, note) && strings.Contains(row, adapter.Name) }) {
				t.Errorf("docs/clients.md does not say of %s: %s", adapter.Name, note)
			}
		}
	}
}

func FuzzManifest(f *testing.F) {
	f.Add([]byte(read("testdata/format-1/adapter.yaml")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := (manifest{file: "f", bases: []string{"go"}}).parse(data); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("%v names no place", err)
		}
	})
}
