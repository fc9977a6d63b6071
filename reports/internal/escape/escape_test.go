package escape_test

import (
	"bytes"
	"html"
	"os/exec"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"github.com/mcpmatrix/mcp-matrix/internal/prose"
	"github.com/mcpmatrix/mcp-matrix/internal/testenv"
	"github.com/mcpmatrix/mcp-matrix/reports/internal/escape"
)

func samples() []string {
	return []string{
		"plain", "a | b", `a \| b`, "`x`", "``", "<b>x</b>", "&amp;", "*a* _b_ ~~c~~", "[a](b)", "![a](b)", "# h", "> q", "- item", "+", "1. item",
		"2) item", "---", "===", "http://example.com", "www.example.com", "ada@example.com", ":smile:", ":_a_", "$x$", `\`, "a\nb", "\x1b[31m",
		"\u202eabc", "it's", "$(id)", "~", "a=b", "é ü", "\n'\\",
	}
}

func FuzzMarkdownReadsAsTheText(f *testing.F) {
	for _, sample := range samples() {
		f.Add(sample)
	}
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM))
	f.Fuzz(func(t *testing.T, text string) {
		line := escape.Line(text)
		if line == "" {
			return
		}
		inHTML := strings.NewReplacer("&#34;", "&quot;", "&#39;", "'").Replace(html.EscapeString(line))
		for markdown, want := range map[string]string{escape.Markdown(text): inHTML, escape.Code(line): "<code>" + inHTML + "</code>"} {
			var got bytes.Buffer
			if err := renderer.Convert([]byte(markdown), &got); err != nil || got.String() != "<p>"+want+"</p>\n" {
				t.Errorf("%q became %q, which reads %q (%v)", text, markdown, &got, err)
			}
		}
	})
}

func TestAShellReadsEachWordBack(t *testing.T) {
	testenv.Need(t, "bash")
	words := append(samples(), "")
	command := `printf '%s\0'`
	for _, word := range words {
		command += " " + escape.Shell(word)
	}
	got, err := exec.CommandContext(t.Context(), "bash", "-c", command).Output()
	if err != nil || string(got) != strings.Join(words, "\x00")+"\x00" || command != prose.Visible(command) {
		t.Errorf("%s\nprinted %q (%v)", command, got, err)
	}
}
