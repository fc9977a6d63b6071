package reports

import (
	"bytes"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/clip"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// Sizes in the picture of the matrix, in pixels.
const (
	tilePitch    = 13
	tilesInRow   = 7
	columnPitch  = tilesInRow*tilePitch + 13
	pictureEdge  = 18
	labelColumn  = 132
	leastPicture = 640
)

const pictureStyle = `text{font:12px system-ui,-apple-system,"Segoe UI",Helvetica,Arial,sans-serif;fill:#1c2128}` +
	`.ground{fill:#fff;stroke:#d5dbe1}line{stroke:#d5dbe1}.strong{font-weight:600}.title{font-size:16px;font-weight:600}.muted{fill:#59636e}` +
	`.mark{font-size:10px;font-weight:700;text-anchor:middle;fill:#fff}.pass{fill:#bfe6c8}.skip{fill:#e6eaee}.quiet{fill:#44604c}` +
	`@media(prefers-color-scheme:dark){text{fill:#e4e9ef}.ground{fill:#10141a;stroke:#333c47}line{stroke:#333c47}.muted{fill:#9aa5b1}` +
	`.pass{fill:#1d4a2d}.skip{fill:#272e38}.quiet{fill:#a3c4ad}}`

// partly is the tile of a scenario that passed wherever the client did not skip it.
const partly results.Verdict = "pass, partly skipped"

// picture draws SVG from top to bottom.
type picture struct {
	bytes.Buffer
	width, y int
}

func xmlText(s string) string { return html.EscapeString(escape.Line(s)) }

func (p *picture) printf(format string, args ...any) { fmt.Fprintf(&p.Buffer, format+"\n", args...) }

func (p *picture) text(x int, class, text string) {
	p.printf(`<text x="%d" y="%d" class="%s">%s</text>`, x, p.y, class, xmlText(text))
}

func tiles() []results.Verdict {
	return slices.Insert(shownVerdicts(), slices.Index(shownVerdicts(), results.Skip), partly)
}

// matrixPicture draws a tile for each scenario, in a block for each family and client.
func matrixPicture(m *matrix) []byte {
	body := &picture{width: max(labelColumn+len(m.clients)*columnPitch+pictureEdge, leastPicture), y: pictureEdge + 14}
	body.heading(m)
	for _, f := range m.families() {
		body.family(f, m.clients)
	}
	body.footer(m)
	var p picture
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img">`, body.width, body.y)
	p.printf(`<title>%s: %s</title><style>%s</style><defs>`, reportTitle, xmlText(m.tally().String()), pictureStyle)
	for _, verdict := range tiles() {
		p.printf(`<g id="%s">%s</g>`, tileID(verdict), tileShape(verdict))
	}
	p.printf(`</defs><rect class="ground" x=".5" y=".5" width="%d" height="%d" rx="8"/>`, body.width-1, body.y-1)
	p.printf("%s</svg>", body.Bytes())
	return p.Bytes()
}

func tileID(v results.Verdict) string { return fmt.Sprint("t", slices.Index(tiles(), v)) }

func tileShape(v results.Verdict) string {
	const shape = `<rect width="12" height="12" rx="2" %s/><text class="mark%s" x="6" y="9.5">%s</text>`
	switch v {
	case partly:
		return `<rect width="12" height="12" rx="2" class="skip"/><path d="M0 0H12L0 12Z" class="pass"/><text class="mark quiet" x="6" y="9.5">/</text>`
	case results.Pass, results.Skip:
		return fmt.Sprintf(shape, `class="`+string(v)+`"`, " quiet", styleOf(v).symbol)
	case absent:
		return fmt.Sprintf(shape, `fill="none" stroke="#8c959f" stroke-dasharray="2"`, " quiet", styleOf(v).symbol)
	default:
		return fmt.Sprintf(shape, `fill="`+styleOf(v).colour+`"`, "", styleOf(v).symbol)
	}
}

func columnX(i int) int { return labelColumn + i*columnPitch }

func (p *picture) heading(m *matrix) {
	const longest = 15
	p.text(pictureEdge, "title", reportTitle)
	p.y += 19
	p.text(pictureEdge, "muted", m.scope()+". A tile is a client's worst verdict in one scenario.")
	for _, warning := range lists.Distinct([]string{m.caveat(), wrapped("Not run: ", some(lists.Map(m.notRun, func(n results.NotRun) string { return n.Client }), 5), "")}) {
		p.y += 17
		p.text(pictureEdge, "strong", warning)
	}
	p.y += 28
	for i, client := range m.clients {
		name, version, _ := strings.Cut(client.ID, "@")
		p.text(columnX(i), "strong", clip.Runes(name, longest))
		p.y += 15
		p.text(columnX(i), "muted", clip.Runes(version, longest))
		p.y -= 15
	}
	p.y += 23
}

func (p *picture) rule() {
	p.printf(`<line x1="%d" x2="%d" y1="%[3]d.5" y2="%[3]d.5"/>`, pictureEdge, p.width-pictureEdge, p.y)
	p.y += 16
}

func (p *picture) tile(x, y int, v results.Verdict) {
	p.printf(`<use href="#%s" x="%d" y="%d"/>`, tileID(v), x, y-10)
}

func (p *picture) family(f family, clients []results.Client) {
	const longest = 17
	p.rule()
	p.text(pictureEdge, "", clip.Runes(f.name, longest))
	for column, client := range clients {
		for i, s := range f.scenarios {
			v := tileOf(lists.Map(s.groupsByClient[client.ID], group.verdict))
			p.tile(columnX(column)+i%tilesInRow*tilePitch, p.y+i/tilesInRow*tilePitch, v)
		}
	}
	p.y += (len(f.scenarios)-1)/tilesInRow*tilePitch + 7
}

// tileOf sums up verdicts so that nothing untested hides behind a pass.
func tileOf(verdicts []results.Verdict) results.Verdict {
	if slices.Contains(verdicts, results.Skip) && slices.Contains(verdicts, results.Pass) {
		verdicts = append(verdicts, partly)
	}
	for _, v := range []results.Verdict{results.Fail, results.Warn, results.Differs, results.Inconclusive, absent, partly, results.Pass, results.Skip} {
		if slices.Contains(verdicts, v) {
			return v
		}
	}
	return absent
}

func (p *picture) footer(m *matrix) {
	p.rule()
	p.y += 2
	p.text(pictureEdge, "strong", "Recovered from")
	for i, s := range m.scores() {
		p.text(columnX(i), "strong", s.recovery())
	}
	p.y += 28
	x := pictureEdge
	for _, v := range tiles() {
		p.tile(x, p.y, v)
		p.text(x+16, "muted", string(v))
		x += 32 + len(v)*6
	}
	p.y += pictureEdge
}

// badge is green only when every cell of a whole run passed.
func badge(s score, whole bool) []byte {
	var troubles []string
	colour := ""
	for _, v := range []results.Verdict{results.Fail, results.Warn, results.Inconclusive, absent, results.Differs, results.Skip} {
		const named = 2
		if s.counts[v] > 0 && (len(troubles) < named || untested(v)) {
			troubles = append(troubles, fmt.Sprintf("%d %s", s.counts[v], v))
			if colour == "" {
				colour = styleOf(v).colour
			}
		}
	}
	message := join(" · ", troubles...)
	switch {
	case !whole:
		message, colour = join(" · ", "partial run", message), styleOf(absent).colour
	case s.counts[results.Pass] == 0 && colour == "":
		message, colour = string(absent), styleOf(absent).colour
	case colour == "":
		message, colour = fmt.Sprintf("%d pass", s.counts[results.Pass]), styleOf(results.Pass).colour
	}
	if s.faults > 0 {
		message = fmt.Sprintf("recovers %d/%d · %s", s.recovered, s.faults, message)
	}
	return drawBadge(escape.Line(s.client.ID), message, colour)
}

func drawBadge(label, message, colour string) []byte {
	// textLength makes any font fit this estimate.
	width := func(text string) int { return widest([]string{text})*13/2 + 12 }
	left, right := width(label), width(message)
	var p picture
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="20" role="img"><title>%s: %s</title>`, left+right, xmlText(label), xmlText(message))
	p.printf(`<rect width="%d" height="20" rx="3" fill="%s"/><path d="M3 0H%dV20H3Q0 20 0 17V3Q0 0 3 0" fill="#444d56"/>`, left+right, colour, left)
	p.printf(`<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">`)
	p.printf(`<text x="6" y="14" textLength="%d">%s</text>`, left-12, xmlText(label))
	p.printf(`<text x="%d" y="14" textLength="%d">%s</text></g></svg>`, left+6, right-12, xmlText(message))
	return p.Bytes()
}
