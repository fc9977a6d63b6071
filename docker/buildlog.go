package docker

import (
	"bytes"
	"regexp"
	"strings"
	"sync/atomic"

	"github.com/mcpmatrix/mcp-matrix/internal/tail"
)

var (
	colour     = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]`)
	engineLine = regexp.MustCompile(`^(Step \d+/\d+ : |\[\d+/\d+\] STEP | ?-+> |Removing intermediate container )`)
)

// buildLog picks the recipe's own words out of the engine's account of a build.
type buildLog struct {
	partial []byte
	// saving is set once the engine has its base image and starts to save stages.
	saving atomic.Bool
	// began is whether the recipe was reached.
	began    bool
	last     tail.Buffer
	versions []string
}

func (l *buildLog) Write(p []byte) (int, error) {
	lines := bytes.Split(append(l.partial, bytes.ReplaceAll(p, []byte{0}, nil)...), []byte("\n"))
	l.partial = lines[len(lines)-1]
	for _, line := range lines[:len(lines)-1] {
		l.add(colour.ReplaceAllString(string(line), ""))
	}
	return len(p), nil
}

func (l *buildLog) add(line string) {
	if engineLine.MatchString(line) && strings.Contains(line, "LABEL ") {
		l.saving.Store(true)
	}
	if version, listed := strings.CutPrefix(line, versionMark); listed {
		l.versions = append(l.versions, version)
	} else if strings.TrimSpace(line) == recipeMark {
		l.began, l.last = true, tail.Buffer{}
	} else if !engineLine.MatchString(line) {
		_, _ = l.last.Write([]byte(line + "\n"))
	}
}

// explain says why the build ended with err.
func (l *buildLog) explain(err error) string {
	l.add(string(l.partial))
	l.partial = nil
	lines, cause := l.last.String(), err.Error()
	// The recipe's exit status adds nothing to its words.
	if l.began && lines != "" && strings.Contains(cause, "recipe.sh") {
		return lines
	}
	return strings.TrimSpace(lines + "\n" + cause)
}
