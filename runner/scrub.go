package runner

import (
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// messageLength is how much of an SDK's message goes into the results. The transcript has more.
const messageLength = 240

// scrubber takes this machine's paths out of text that will be published.
type scrubber struct{ replacer *strings.Replacer }

func newScrubber(harnessDir string) scrubber {
	self, _ := os.Executable()
	home, _ := os.UserHomeDir()
	var pairs []string
	for _, pair := range [][2]string{{self, "mcp-matrix"}, {harnessDir, "HARNESS"}, {home + "/", "~/"}} {
		if len(pair[0]) > len("//") {
			pairs = append(pairs, pair[0], pair[1])
		}
	}
	return scrubber{strings.NewReplacer(pairs...)}
}

func (s scrubber) paths(text string) string { return s.replacer.Replace(text) }

var loopbackPort = regexp.MustCompile(`127\.0\.0\.1:\d+`)

// tidy makes a cell's messages short, and free of the ports that differ in every run.
func tidy(cell results.Cell, port int) results.Cell {
	clean := func(text *string) {
		steady := strings.ReplaceAll(loopbackPort.ReplaceAllString(*text, "127.0.0.1:PORT"), strconv.Itoa(port), "PORT")
		*text = strings.Join(strings.Fields(steady), " ")
		if len(*text) > messageLength {
			*text = strings.ToValidUTF8((*text)[:messageLength], "") + "…"
		}
	}
	for _, steps := range [][]results.Step{cell.Steps, cell.Probe} {
		for i := range steps {
			clean(&steps[i].Message)
		}
	}
	for i := range cell.Diagnostics {
		clean(&cell.Diagnostics[i].Message)
	}
	for i := range cell.Findings {
		clean(&cell.Findings[i].Seen)
	}
	return cell
}
