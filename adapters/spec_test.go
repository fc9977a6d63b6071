package adapters

import (
	"fmt"
	"strings"
	"testing"
)

func TestSpecForms(t *testing.T) {
	set := Builtin()
	for text, want := range map[string]string{
		"go":                                  "go@" + must(set.Find("go")).Version,
		"go@v1.4.0":                           "go@1.4.0",
		"go@latest":                           "go@latest",
		"python@2.0.0rc1":                     "python@2.0.0rc1",
		"go@path:testdata/":                   "go@path:testdata",
		"go@git:git@example.com:a/b.git#v1.2": "go@git:git@example.com:a/b.git#v1.2",
		"go@git:https://me:secret@example.com/a.git": "go@git:https://example.com/a.git#HEAD",
	} {
		equal(t, must(set.ParseSpec(text, nil)).String(), want)
	}
}

func TestBadSpecs(t *testing.T) {
	for text, want := range map[string]string{
		"pyton":                 `unknown adapter "pyton"; did you mean "python"?`,
		"go@":                   `"" is not a version`,
		"go@--help":             `"--help" is not a version`,
		"go@../sdk":             "go@path:DIR",
		"go@1.9.1;id":           "is not a version",
		"go@path:":              "needs a folder",
		"go@path:nowhere":       "go@path:nowhere: ",
		"go@path:spec_test.go":  "not a folder",
		"go@git:#main":          "is not a repository's address",
		"go@git:--upload-pack=": "is not a repository's address",
		"go@git:repo#--all":     "is not the name of a branch",
		"go@git:repo#a:b":       "is not the name of a branch",
	} {
		_, err := Builtin().ParseSpec(text, nil)
		fails(t, err, want)
	}
}

func TestSpecsOfARun(t *testing.T) {
	set := Builtin()
	equal(t, len(must(set.ParseSpecs(nil, nil))), len(set.Defaults()))
	equal(t, len(must(set.ParseSpecs([]string{"go", "all"}, nil))), len(set.All()))

	specs := must(set.ParseSpecs([]string{"java", "typescript", "go"}, []string{"java:a.b:c@1.0", "typescript:@scope/pkg@v2.0.0"}))
	equal(t, fmt.Sprint(specs[0].with, specs[1].with, specs[2].with), "[{a.b:c 1.0}] [{@scope/pkg 2.0.0}] []")
}

func TestAForcedDependencyIsNeverDropped(t *testing.T) {
	for _, c := range []struct{ specs, with, want string }{
		{"python go", "anyio@4.9.0", "several adapters run (python, go)"},
		{"go", "python:anyio@4.9.0", "no python client runs"},
		{"python", "anyio@4.9.0 AnyIO@4.8.0", "two versions"},
		{"python", "mcp@2.2.0", "use --sdk python@2.2.0"},
		{"python", "anyio", "expected PKG@VERSION"},
		{"python", "4.9.0", "expected PKG@VERSION"},
		{"python", "anyio@>=4", "expected PKG@VERSION"},
		{"python", "--index-url@1.0", "expected PKG@VERSION"},
		{"python", "a/../b@1.0", "expected PKG@VERSION"},
	} {
		_, err := Builtin().ParseSpecs(strings.Fields(c.specs), strings.Fields(c.with))
		fails(t, err, c.want)
	}
}
