package adapters

import (
	"strings"
	"testing"
)

func FuzzSpec(f *testing.F) {
	f.Add("go@v1.2.0", "go:example.com/a@1.0.0")
	f.Add("python@git:https://example.com/sdk#main", "anyio@4.9.0")
	set := Builtin()
	f.Fuzz(func(t *testing.T, text, with string) {
		specs, err := set.ParseSpecs([]string{text}, []string{with})
		for _, spec := range specs {
			if err == nil && !strings.HasPrefix(spec.String(), spec.Adapter.Name) {
				t.Errorf("%q became %q", text, spec)
			}
		}
	})
}
