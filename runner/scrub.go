package runner

import (
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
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

// portAfter matches a number where an address, a marker or an SDK's message has a port.
var portAfter = regexp.MustCompile(`(127\.0\.0\.1:|localhost:|@|(?i:port)[ =:]+|', )(\d+)\b`)

// tidy makes a cell's messages short, and free of the ports that differ in every run: the server's, and any on loopback.
func tidy(cell results.Cell, port int) results.Cell {
	steady := func(text string) string {
		text = portAfter.ReplaceAllStringFunc(text, func(found string) string {
			parts := portAfter.FindStringSubmatch(found)
			if parts[2] == strconv.Itoa(port) || parts[1] == "127.0.0.1:" {
				return parts[1] + "PORT"
			}
			return found
		})
		return strings.Join(strings.Fields(text), " ")
	}
	clean := func(text *string) { *text = clip.Bytes(steady(*text), messageLength) }
	for _, steps := range [][]results.Step{cell.Steps, cell.Probe} {
		for i := range steps {
			clean(&steps[i].Message)
			clean(&steps[i].Challenge)
		}
	}
	for i := range cell.Diagnostics {
		clean(&cell.Diagnostics[i].Message)
	}
	for i := range cell.Findings {
		clean(&cell.Findings[i].Seen)
		cell.Findings[i].Text = steady(cell.Findings[i].Text)
	}
	return cell
}
