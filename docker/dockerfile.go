package docker

import (
	"cmp"
	"embed"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/distribution/reference"

	"github.com/mcpmatrix/mcp-matrix/adapters"
	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

//go:embed dockerfiles
var dockerfiles embed.FS

const (
	baseArgument = "BASE_IMAGE"
	hubDomain    = "docker.io"
)

var (
	// stageStart captures the image, and the stage's name.
	stageStart = regexp.MustCompile(`(?im)^[ \t]*FROM[ \t]+(?:--\S+[ \t]+)*(\S+)(?:[ \t]+AS[ \t]+(\S+))?.*$`)
	argument   = regexp.MustCompile(`(?im)^[ \t]*ARG[ \t]+(\w+)=["']?([^\s"']*)`)
)

// dockerfile is how an adapter becomes an image.
type dockerfile struct {
	text []byte
	// base replaces the default of BASE_IMAGE, unless it is empty.
	base string
	// images are those that the stages start from, and final is the one under the last stage.
	images []string
	final  string
}

// readDockerfile finds the images that text names, and points those of Docker Hub at the mirror, if there is one.
// A base that the user has named stays as it is written.
func readDockerfile(text []byte, base, mirror string) dockerfile {
	file := dockerfile{base: base}
	arguments := map[string]string{}
	if first := stageStart.FindIndex(text); first != nil {
		for _, match := range argument.FindAllSubmatch(text[:first[0]], -1) {
			arguments[string(match[1])] = string(match[2])
		}
	}
	arguments[baseArgument] = cmp.Or(base, arguments[baseArgument])
	stages := map[string]string{"scratch": ""}
	file.text = stageStart.ReplaceAllFunc(text, func(line []byte) []byte {
		match := stageStart.FindSubmatch(line)
		// A variable that only the engine knows leaves no valid name, and so leaves the line alone.
		image := os.Expand(string(match[1]), func(name string) string { return cmp.Or(arguments[name], "$") })
		if under, isStage := stages[strings.ToLower(image)]; isStage {
			image = under
		} else {
			if mirror != "" && image != base && onHub(image) {
				image = path.Join(mirror, image)
				at := stageStart.FindSubmatchIndex(line)
				line = slices.Concat(line[:at[2]], []byte(image), line[at[3]:])
			}
			if !slices.Contains(file.images, image) {
				file.images = append(file.images, image)
			}
		}
		stages[strings.ToLower(string(match[2]))], file.final = image, image
		return line
	})
	return file
}

// onHub follows Testcontainers' rule: a name that spells out its registry is left alone, even if that is Docker Hub.
func onHub(image string) bool {
	name, err := reference.ParseNormalizedNamed(image)
	return err == nil && reference.Domain(name) == hubDomain && !strings.Contains(image, hubDomain+"/")
}

// dockerfileFor picks the adapter's own Dockerfile, or else that of the built-in adapter with the same toolchain.
func (e *Engine) dockerfileFor(adapter *adapters.Adapter) (dockerfile, error) {
	base, replaced := e.options.BaseImages[adapter.Name]
	if data, found := adapter.File("Dockerfile"); found {
		text, err := files.Text(data)
		return readDockerfile(text, base, e.mirror), err
	}
	for _, builtin := range adapters.Builtin().All() {
		text, err := dockerfiles.ReadFile("dockerfiles/" + builtin.Name + ".Dockerfile")
		if err != nil {
			continue
		}
		// A Dockerfile asks nothing of its image but sh, so any will do when that is replaced.
		if replaced {
			return readDockerfile(text, base, e.mirror), nil
		}
		if slices.ContainsFunc(adapter.Programs, func(program string) bool { return slices.Contains(builtin.Programs, program) }) {
			return readDockerfile(text, e.options.BaseImages[builtin.Name], e.mirror), nil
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
