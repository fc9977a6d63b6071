// Package tool runs build tools so that none of their processes outlives the call, or this program.
package tool

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/procgroup"
	"github.com/mcpmatrix/mcp-matrix/internal/tail"
)

// Command is a program with its arguments, which no shell reads.
type Command struct {
	Args []string
	Dir  string
	// Env is added to this process's environment.
	Env []string
	// Input is all that the command can read from stdin.
	Input string
}

// Run runs the command for its effects. The error is the command's last lines if it printed any, or the context's.
func (c Command) Run(ctx context.Context) error {
	var output tail.Buffer
	return c.run(ctx, &output, &output)
}

// Output is Run for a command whose stdout is its result.
func (c Command) Output(ctx context.Context) (string, error) {
	var stdout bytes.Buffer
	err := c.run(ctx, &stdout, new(tail.Buffer))
	return stdout.String(), err
}

// Banner is Output for a program that may introduce itself on stderr, as java does. It keeps the first line.
func (c Command) Banner(ctx context.Context) (string, error) {
	var stdout bytes.Buffer
	var stderr tail.Buffer
	if err := c.run(ctx, &stdout, &stderr); err != nil {
		return "", err
	}
	line, _, _ := strings.Cut(strings.TrimSpace(stdout.String()+"\n"+stderr.String()), "\n")
	return strings.TrimSpace(line), nil
}

func (c Command) run(ctx context.Context, stdout io.Writer, stderr *tail.Buffer) error {
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = c.Dir, stdout, stderr
	if c.Input != "" {
		cmd.Stdin = strings.NewReader(c.Input)
	}
	cmd.Env = append(slices.DeleteFunc(os.Environ(), namesRepository), c.Env...)
	// A process that the tool left in the background may hold its output open.
	cmd.WaitDelay = time.Second
	var group procgroup.Group
	defer group.Kill()
	cmd.Cancel = func() error {
		group.Kill()
		return nil
	}
	err := group.Start(cmd)
	if err == nil {
		err = cmd.Wait()
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err == nil, errors.Is(err, exec.ErrWaitDelay):
		return nil
	case stderr.String() != "":
		return errors.New(stderr.String())
	}
	return fmt.Errorf("%s: %w", strings.Join(c.Args, " "), err)
}

// namesRepository spots the variables by which, under a git hook, any git command would write to the user's checkout.
func namesRepository(variable string) bool {
	name, _, _ := strings.Cut(variable, "=")
	return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"}, name)
}
