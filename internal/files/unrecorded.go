package files

import (
	"bytes"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/console"
)

// form describes a kind of file that 0.1.0 wrote. That release kept no record, so its files are known by their names and
// by how they begin and end. These are facts about 0.1.0: they do not change when the reports do.
type form struct {
	name, begins, ends string
	// editable marks text in whose middle a person may have made an edit, which its form cannot show.
	editable bool
}

// version is the folder of a published version.
const version = `\d+\.\d+\.\d+[^/]*/`

var (
	issueForm = form{`issue\.md`, "(?s)(> \\[!WARNING\\]\n[^\n]*\n\n)?# .*\n```sh\nmcp-matrix repro ", `\n(</details>|\|.*\|)\n`, true}
	// copyForm is that of the scenario beside an issue.md, which can hold anything.
	copyForm = form{name: `[^/]+\.(?i:yaml|yml|json)`, editable: true}
	forms    = []form{
		{`(` + version + `)?results\.json`, `\{\n "format":1,\n`, `\n\}\n`, false},
		{`report\.md`, `# MCP client compatibility\n\n(>.*\n>.*\n\n)?What Model Context Protocol clients do when `, `\n`, true},
		{`report\.html`, `(?s)<!doctype html>\n<html lang="en">\n.*<title>MCP client compatibility`, `followAddress\(\);\n</script>\n</body>\n</html>\n`, false},
		{`(` + version + `)?matrix\.svg`, `<svg xmlns=[^>]*role="img">\n<title>MCP client compatibility`, `</svg>\n`, false},
		{`(` + version + `)?badges/[^/]+\.svg`, `<svg xmlns=[^>]* height="20" role="img"><title>.*</title>\n<rect width="\d+" height="20" rx="3" fill="#\w+"/><path d="M3 0H`, `</text></g></svg>\n`, false},
		{`transcripts/[^/]+/[^/]+\.(stdio|http)\.[\d-]+\.jsonl`, `\{"at":`, `\}\n`, false},
		{`lock`, `\z`, ``, false},

		{`README\.md`, `# MCP client compatibility reports\n\n\*\*The newest report is .*\n\nEach version of mcp-matrix .* never rewritten\.\n\n(\|.*\|\n)+\z`, ``, false},
		{version + `README\.md`, `# MCP client compatibility \(mcp-matrix `, `\n## Badges\n(\n(!\[.*\]\(badges/.*\)\n)+)?`, true},
		{version + `families/[^/]+\.md`, `# Family: .*\n\n\[Overview\]\(\.\./README\.md\) · `, `\n`, true},
		{version + `changes\.md`, `# What changed since .*\n\n\[Overview\]\(README\.md\)\n`, `\n`, true},

		{`comparison\.json`, `\{\n  "format": 1,\n  "regressions": `, `\n\}\n`, false},
		{`comparison\.md`, `# Comparison of MCP clients\n\nCompared: `, `\n`, true},
		{`history\.json`, `\{\n  "format": 1,\n  "adapter": `, `\n\}\n`, false},
		{`history\.md`, `# History of .*\n\n\*\*.*\*\*\n\n\| Release \| Cells \|\n`, `\n`, true},

		issueForm,
		{`[^/]+-[0-9a-f]{6}\.yaml`, `title: .*\ndescription: ["']On .*\ntransports: \[\w+\]\nrevisions: \[[\d-]+\]\n((server:|faults:|steps:|recovery:|expect:|  +[-a-z]).*\n)+\z`, ``, true},
	}
)

// formOf is the form that a file has, or nil.
func (f *Folder) formOf(name string) *form {
	for i := range forms {
		if f.hasForm(name, forms[i]) {
			return &forms[i]
		}
	}
	if _, listed := f.record["issue.md"]; !listed && f.hasForm(name, copyForm) && f.hasForm("issue.md", issueForm) {
		if issue, _ := Read(f.path("issue.md")); bytes.Contains(issue, []byte(name)) {
			return &copyForm
		}
	}
	return nil
}

func (f *Folder) hasForm(name string, want form) bool {
	if !compiled(`\A(?:` + want.name + `)\z`).MatchString(name) {
		return false
	}
	data, err := Read(f.path(name))
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	const longestEnd = 16 << 10
	return err == nil && compiled(`\A(?:`+want.begins+`)`).Match(data) &&
		compiled(`(?:`+want.ends+`)\z`).Match(data[max(0, len(data)-longestEnd):]) && !isRenamedBadge(name, data)
}

// isRenamedBadge tells a copy that the user keeps from a badge, which is named after the client in its title.
func isRenamedBadge(name string, data []byte) bool {
	adapter, _, _ := strings.Cut(strings.TrimSuffix(path.Base(name), ".svg"), "@")
	return path.Base(path.Dir(name)) == "badges" && !bytes.Contains(data, []byte("<title>"+adapter+"@"))
}

var expressions sync.Map

// compiled spares the start of every process the cost of expressions that few will need.
func compiled(expression string) *regexp.Regexp {
	known, found := expressions.Load(expression)
	if !found {
		known, _ = expressions.LoadOrStore(expression, regexp.MustCompile(expression))
	}
	return known.(*regexp.Regexp)
}

// keepCopy saves a file that may hold an edit before it is lost.
func (f *Folder) keepCopy(c change) error {
	if !c.old.form.editable || c.old.digest == c.digest {
		return nil
	}
	kept := filepath.Join(f.dir, ownFolder, "replaced", c.old.digest[:8], filepath.FromSlash(c.name))
	if err := replace(kept, func() (Content, error) { return CopyOf(c.old.path), nil }); err != nil {
		return err
	}
	console.Err.Printf("No record shows whether %s was edited, so a copy is kept as %s.\n", c.old.path, kept)
	return nil
}
