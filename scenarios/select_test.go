package scenarios_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

func selected(t *testing.T, args ...string) []string {
	t.Helper()
	found, err := scenarios.Select(args)
	if err != nil {
		t.Fatal(err)
	}
	var ids []string
	for _, s := range found {
		ids = append(ids, s.ID)
	}
	return ids
}

func enterFolder(t *testing.T) {
	t.Helper()
	valid := &fstest.MapFile{Data: []byte("title: t")}
	broken := &fstest.MapFile{Data: []byte("titel: t")}
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{
		"mine/b.yml": valid, "mine/a.YAML": valid, "mine/deep/c.json": {Data: []byte(`{"title": "t"}`)},
		"mine/notes.txt": broken, "mine/._a.yaml": broken, "mine/.git/x.yaml": broken, "odd [1].yaml": valid,
		"other/b.yaml": valid, "other/control.yaml": valid, "bad/x.yaml": broken, "bad/y.yaml": broken, "empty/readme": valid,
	}); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
}

func TestSelectEmbedded(t *testing.T) {
	all := catalogue(t)
	first, last := all[0], all[len(all)-1]
	var family []string
	for _, s := range all {
		if s.Family == first.Family {
			family = append(family, s.ID)
		}
	}
	equal(t, "nothing", len(selected(t)), len(all))
	equal(t, "ids, each once", selected(t, last.ID, first.ID, last.ID), []string{last.ID, first.ID})
	equal(t, "a family", selected(t, first.Family, first.ID), family)
	equal(t, "a glob", slices.Contains(selected(t, last.ID[:3]+"*"), last.ID), true)
	equal(t, "the control", selected(t, "control"), []string{"control"})
	if _, err := scenarios.Select([]string{last.ID + "x"}); !strings.Contains(fmt.Sprint(err), `did you mean "`+last.ID) {
		t.Errorf("got %v", err)
	}
}

func TestSelectFiles(t *testing.T) {
	enterFolder(t)
	equal(t, "a folder", selected(t, "mine/"), []string{"a", "b", "c"})
	equal(t, "one file by two paths", selected(t, "mine/b.yml", "./mine/../mine/b.yml"), []string{"b"})
	equal(t, "a glob", selected(t, "mine/*"), []string{"a", "b"})
	equal(t, "a name that looks like a glob", selected(t, "odd [1].yaml"), []string{"odd [1]"})
}

func TestSelectMistakes(t *testing.T) {
	enterFolder(t)
	for args, want := range map[string]string{
		"mine/ other/b.yaml": `duplicate id "b"`,
		"other/control.yaml": "built-in control",
		"mine/bb.yml":        fmt.Sprintf("did you mean %q", filepath.Join("mine", "b.yml")),
		"mine":               "write ./mine",
		"empty/":             "holds no",
		"bad/":               "\n" + filepath.Join("bad", "y.yaml") + ":1:1: ",
		"zz*":                "no scenario or family matches",
		"[":                  "syntax error",
	} {
		if _, err := scenarios.Select(strings.Fields(args)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", args, err, want)
		}
	}
}
