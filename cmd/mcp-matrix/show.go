package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/urfave/cli/v3"

	"github.com/mcpmatrix/mcp-matrix/internal/files"
)

// renderable is a comparison or a history.
type renderable interface {
	Terminal(colour bool) string
	Markdown() []byte
	JSON() []byte
}

func formatFlag() cli.Flag {
	return &cli.StringFlag{Name: "format", Value: "terminal", Usage: "print in this `FORMAT`: terminal, markdown or json"}
}

// prepareOutput checks --format and makes the folder of --out, so that neither fails after a long run.
func prepareOutput(command *cli.Command) error {
	if _, err := oneOf("format", command.String("format"), []string{"terminal", "markdown", "json"}); err != nil {
		return err
	}
	if err := os.MkdirAll(cmp.Or(command.String("out"), "."), 0o777); err != nil {
		return fmt.Errorf("--out: %w", err)
	}
	return nil
}

// show prints a document in --format, and adds it to the step summary.
func show(command *cli.Command, document renderable) {
	switch command.String("format") {
	case "markdown":
		fmt.Print(string(document.Markdown()))
	case "json":
		fmt.Print(string(document.JSON()))
	default:
		fmt.Print(document.Terminal(colour()))
	}
	addToStepSummary(document.Markdown())
}

// store writes a document to --out, as name.md and name.json.
func store(command *cli.Command, name string, document renderable) error {
	dir := command.String("out")
	if dir == "" {
		return nil
	}
	path := filepath.Join(dir, name)
	if err := errors.Join(files.Replace(path+".json", document.JSON()), files.Replace(path+".md", document.Markdown())); err != nil {
		return noResult("--out: %w", err)
	}
	say("Wrote %[1]s.json and %[1]s.md to %[2]s.", name, dir)
	return nil
}
