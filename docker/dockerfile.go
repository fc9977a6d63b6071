package docker

import (
	"embed"
	"fmt"
	"regexp"
	"slices"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

//go:embed dockerfiles
var dockerfiles embed.FS

var stageStart = regexp.MustCompile(`(?im)^[ \t]*FROM[ \t].*$`)

// dockerfile is how an adapter becomes an image.
type dockerfile struct {
	text []byte
	// base replaces the default of BASE_IMAGE, unless it is empty.
	base string
	// own marks a Dockerfile from the adapter's folder.
	own bool
}

// dockerfileFor picks the adapter's own Dockerfile, or else that of the built-in adapter with the same toolchain.
func (e *Engine) dockerfileFor(adapter *adapters.Adapter) (dockerfile, error) {
	base, replaced := e.options.BaseImages[adapter.Name]
	if data, found := adapter.File("Dockerfile"); found {
		text, err := files.Text(data)
		return dockerfile{text: text, base: base, own: true}, err
	}
	for _, builtin := range adapters.Builtin().All() {
		text, err := dockerfiles.ReadFile("dockerfiles/" + builtin.Name + ".Dockerfile")
		if err != nil {
			continue
		}
		// A Dockerfile asks nothing of its image but sh, so any will do when that is replaced.
		if replaced {
			return dockerfile{text: text, base: base}, nil
		}
		if slices.ContainsFunc(adapter.Programs, func(program string) bool { return slices.Contains(builtin.Programs, program) }) {
			return dockerfile{text: text, base: e.options.BaseImages[builtin.Name]}, nil
		}
	}
	return dockerfile{}, &adapters.MissingToolchain{
		Cause: fmt.Sprintf("no image is known to have the toolchain of %s", adapter.Name),
		Cure:  fmt.Sprintf("pass --base-image %s=IMAGE, put a Dockerfile in its folder, or use --runtime local", adapter.Name),
	}
}

// labelled marks every stage, so that all that one build leaves behind can be found. The API's labels mark only the last.
func (d dockerfile) labelled(label, value string) []byte {
	return stageStart.ReplaceAll(d.text, fmt.Appendf(nil, "$0\nLABEL %s=%s", label, value))
}
