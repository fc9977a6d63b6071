package reports_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/reports"
)

const squares = `count("#map a")`

func TestPageInChromium(t *testing.T) {
	testenv.From(t, testenv.All)
	b := startBrowser(t)
	for _, part := range []struct {
		name string
		test func(*browser)
	}{
		{"filters", testFilters}, {"harms", testHarms}, {"keyboard", testKeyboard}, {"link", testLink}, {"outside text", testOutsideText}, {"large on a dark phone", testPhone},
	} {
		t.Run(part.name, func(t *testing.T) {
			b.t = t
			part.test(b)
		})
	}
}

func testFilters(b *browser) {
	b.open(reports.HTML(mixed(), nil), "")
	b.await(squares, "48")
	for filters, want := range map[string]int{
		"client=beta@2.0.0": 24, "family=wire": 24, "verdict=fail": 4, "verdict=not+run": 1, "transport=http&revision=2025-11-25": 12,
		"disagree=on": 18, "search=UNKNOWN+id": 4, "search=answer-ping": 2, "search=nothing-has-this": 0,
	} {
		b.call("Runtime.evaluate", fields{"expression": fmt.Sprintf("location.hash = %q", filters)})
		b.await(squares, strconv.Itoa(want))
		b.call("Runtime.evaluate", fields{"expression": `document.getElementById("clear").click()`})
		b.await(squares, "48")
	}
}

func testHarms(b *browser) {
	b.open(reports.HTML(harmful(), nil), "")
	b.await(`["pass", "harm", "observed"].map((mark) => count("#map a[data-verdict=" + mark + "]")) + " " + count("#map a[data-harmed]")`, "28,4,4 6")
	b.call("Runtime.evaluate", fields{"expression": `document.querySelector('#harms a[href="#harm=leak"]').click()`})
	b.await(squares, "2")
	b.call("Runtime.evaluate", fields{"expression": `document.querySelector("#map a").click()`})
	b.await(`["pass with harm: alpha", "Details of the leak."].every((text) => $("dialog[open]")?.textContent.includes(text))`, "true")
	b.open(reports.HTML(layered(), nil), "")
	b.await(`count("#map a[data-inherited]")`, "2")
}

func testKeyboard(b *browser) {
	b.open(reports.HTML(mixed(), transcriptOf), "")
	b.press("/", "w", "i", "r", "e")
	b.await(squares+` + location.hash`, "24#search=wire")
	const controls = 9
	b.press(slices.Repeat([]string{"Tab"}, controls)...)
	b.press("ArrowRight", "ArrowRight", "ArrowDown", "Enter")
	const cell = "cell=wire-flaky/beta@2.0.0/http/2025-11-25"
	b.await(`$("dialog[open] code")?.textContent`, "mcp-matrix repro wire-flaky --sdk beta@2.0.0 --transport http --revision 2025-11-25")
	b.await(`location.hash`, "#search=wire&"+cell)
	b.await(`[count("#timeline tr"), count("#timeline .injected"), $("dialog").textContent.includes("s3cr3t")]`, "9,3,false")
	b.press("Escape")
	b.await(`[$("dialog").open, location.hash, document.activeElement.hash]`, "false,#search=wire,#"+cell)
}

func testLink(b *browser) {
	b.open(reports.HTML(mixed(), nil), "#cell=wire-flaky/alpha@1.0.0/stdio/2025-11-25")
	b.await(`["2 of 3 runs: pass", "1 of 3 runs: warn", "no transcript"].every((text) => $("dialog[open]")?.textContent.includes(text))`, "true")
}

func testOutsideText(b *browser) {
	b.open(reports.HTML(unrulyRun(), unrulyTranscript), "")
	b.await(`$("#map tbody:last-child th small").textContent`, tamed)
	b.call("Runtime.evaluate", fields{"expression": `document.querySelector("#map tbody:last-child a").click()`})
	b.await(`[count("#timeline tr"), count("img"), count("a[href^=javascript]"), $("dialog h3")?.textContent]`, "9,0,0,"+tamed)
}

func testPhone(b *browser) {
	b.call("Emulation.setDeviceMetricsOverride", fields{"width": 375, "height": 700, "deviceScaleFactor": 1, "mobile": true})
	b.call("Emulation.setEmulatedMedia", fields{"features": []fields{{"name": "prefers-color-scheme", "value": "dark"}}})
	r := large()
	b.open(reports.HTML(r, nil), "")
	b.await(squares, strconv.Itoa(len(r.Cells)))
	b.await(`[document.documentElement.scrollWidth, getComputedStyle(document.body).backgroundColor]`, "375,rgb(16, 20, 26)")
}
