package scenarios_test

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const clean = `title: Café
transports: [http]
faults:
  - when: {tool: work}
    do:
      - raw: |
          a/😀
      - wait: 1s
  - when: {tool: work}
    do:
      - wait: 1s
expect:
  - {wire: {json: {/a: 1, /b: 2}}, rule: silent-retry}
`

func asUTF16(text string, order binary.AppendByteOrder) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		out = order.AppendUint16(out, unit)
	}
	return string(out)
}

func changed(t *testing.T, pairs ...string) string {
	t.Helper()
	source := strings.NewReplacer(pairs...).Replace(clean)
	if source == clean {
		t.Fatalf("%q changes nothing", pairs)
	}
	return source
}

func TestWaysOfSavingGiveTheSameScenario(t *testing.T) {
	const asJSON = "{\n\t" + `"title": "Caf\u00e9", "transports": "http", "faults": [{"do": [{"raw": "a\/\ud83d\ude00\n"}, {"wait": "1s"}]},
		{"do": {"wait": "1s"}}], "expect": {"wire": {"json": {"/a": 1, "/b": 2}}, "rule": "silent-retry"}}`
	want := parse(t, clean).Describe()
	for name, source := range map[string]string{
		"CRLF":               changed(t, "\n", "\r\n"),
		"CR":                 changed(t, "\n", "\r"),
		"BOM":                "\ufeff" + clean,
		"UTF-16LE":           asUTF16(changed(t, "\n", "\r\n"), binary.LittleEndian),
		"UTF-16BE":           asUTF16(clean, binary.BigEndian),
		"markers":            "---\n" + clean + "...\n",
		"a closing marker":   clean + "---\n",
		"a YAML directive":   "%YAML 1.2\n---\n" + clean,
		"comments":           "# yaml-language-server: $schema=s.json\n" + changed(t, "1s\n", "1s  # why\n\n"),
		"no last line break": strings.TrimSpace(clean),
		"a single value":     changed(t, "[http]", "HTTP"),
		"streamable-http":    changed(t, "[http]", "[streamable-http, http]"),
		"other units":        changed(t, "1s", "1000 ms"),
		"a quoted boolean":   clean + "server: {get-stream: 'false', stateless: no}",
		"other key order":    changed(t, "/a: 1, /b: 2", "/b: 2, /a: 1"),
		"defaults":           clean + "format: 1.0\nrevisions: [2026-07-28, '2025-11-25']\nsteps: {call: work, timeout: 15s}\nserver:\n",
		"anchors": changed(t, "faults:\n  - when", "faults:\n  - &first\n    when", "1s\n  - when: {tool: work}", "&pause 1s\n  - <<: *first",
			"1s\nexpect", "*pause\nexpect"),
		"JSON":           asJSON,
		"JSON in UTF-16": asUTF16(asJSON, binary.LittleEndian),
	} {
		equal(t, name, parse(t, source).Describe(), want)
	}
}

func TestDigestIgnoresProse(t *testing.T) {
	other, err := scenarios.Parse("renamed", []byte(changed(t, "Café", "Tea\ndescription: d\nreferences: r")))
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "digest", other.Describe().Digest, parse(t, clean).Describe().Digest)
}

func TestDigestSeesEveryChangeOfMeaning(t *testing.T) {
	seen := map[string]string{}
	for _, source := range []string{
		clean, changed(t, "1s", "2s"), changed(t, "[http]", "[stdio]"), changed(t, "silent-retry", "prompt-failure"),
		changed(t, "/a: 1", `/a: "1"`), changed(t, "/a: 1", "/a: {absent: true}"), changed(t, "/a: 1", "/a: {absent: false}"),
		changed(t, "/a: 1", `/a: {contains: ""}`), clean + "client: {max-retries: 0}", clean + "client: {headers: {a: b}}",
		clean + "requires: cancel", clean + "steps: {list: tools, expect: {outcome: result}}",
		clean + "steps: {list: tools, expect: {outcome: result, items: []}}",
	} {
		digest := parse(t, source).Describe().Digest
		if first, taken := seen[digest]; taken {
			t.Errorf("one digest for\n%s\nand\n%s", first, source)
		}
		seen[digest] = source
	}
}

// Stored baselines hold digests. A change here makes every scenario in them look changed.
func TestFormat1Digests(t *testing.T) {
	equal(t, "every key", parse(t, read(t, everyKey)).Describe().Digest, "147ad9e8e7e1d198")
	equal(t, "Failure Lab", parse(t, read(t, labSample)).Describe().Digest, "bc178272bf1f886a")
}

func TestDescribe(t *testing.T) {
	described := parse(t, read(t, everyKey)).Describe()
	equal(t, "rules", described.Rules, []string{"prompt-failure", "recovery", "silent-retry"})
	equal(t, "healthy", []bool{described.Healthy, scenarios.Control().Describe().Healthy}, []bool{false, true})
}

func TestLevelOf(t *testing.T) {
	for _, c := range []struct {
		rule       string
		negotiated results.Revision
		want       results.Level
	}{
		{"", "2024-11-05", results.Must},
		{"recovery", results.Legacy, results.Unspecified},
		{"no-reply-to-notification", results.Modern, results.Must},
		{"no-reply-to-notification", "2025-03-26", results.Must},
		{"no-reply-to-notification", "2024-11-05", results.Unspecified},
		{"no-client-responses", results.Legacy, results.Unspecified},
		{"no-client-responses", results.Modern, results.Must},
		{"no-such-rule", results.Modern, results.Unspecified},
	} {
		equal(t, c.rule+" in "+string(c.negotiated), scenarios.LevelOf(c.rule, string(c.negotiated)), c.want)
	}
}
