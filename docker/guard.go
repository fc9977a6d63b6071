package docker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"

	"github.com/moby/sys/reexec"

	"github.com/mcpmatrix/mcp-matrix/internal/tail"
)

const guardName = "mcp-matrix-guard"

// Any program that imports this package can be its own guard.
func init() {
	reexec.Register(guardName, func() {
		if err := serveGuard(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	})
	if reexec.Init() {
		os.Exit(0)
	}
}

// guard is a second process of this program, which makes one container or runs one build, and removes what is left
// of it when its stdin closes. That holds even after a SIGKILL, when no code of ours runs. It sends the requests
// itself, as the engine finishes one that has lost its client, and nobody else could know when.
type guard struct {
	process *exec.Cmd
	stdin   io.WriteCloser
	answers *json.Decoder
	stderr  tail.Buffer
}

// guardTask is the first message to a guard.
type guardTask struct {
	Owner  string
	Memory int64
	// Image is what to make a container of. If it is empty, the guard makes a folder for a build.
	Image string
}

// startGuard returns the guard with what it has made: a container's id, or a folder. The caller stops it.
func (e *Engine) startGuard(image string) (g *guard, made string, err error) {
	g = &guard{process: reexec.Command(guardName)}
	g.process.SysProcAttr, g.process.Stderr = detached(), &g.stderr
	// testcontainers-go would put a mirror's prefix before the id of our own image. This one adds nothing to a path.
	g.process.Env = append(os.Environ(), "TESTCONTAINERS_HUB_IMAGE_NAME_PREFIX=.")
	stdin, errIn := g.process.StdinPipe()
	stdout, errOut := g.process.StdoutPipe()
	if err := errors.Join(errIn, errOut, g.process.Start()); err != nil {
		return nil, "", err
	}
	g.stdin, g.answers = stdin, json.NewDecoder(stdout)
	if err := g.ask(guardTask{Owner: e.owner, Memory: e.options.Memory, Image: image}, &made); err != nil {
		return nil, "", err
	}
	return g, made, nil
}

// ask fails only if the guard has ended, and then says why.
func (g *guard) ask(question, answer any) error {
	err := json.NewEncoder(g.stdin).Encode(question)
	if err == nil {
		err = g.answers.Decode(answer)
	}
	if err == nil {
		return nil
	}
	if cause := g.stop(); cause != nil {
		return cause
	}
	return err
}

// stop returns once the guard has cleared up.
func (g *guard) stop() error {
	if g.process.ProcessState != nil {
		return nil
	}
	_ = g.stdin.Close()
	err := g.process.Wait()
	if said := strings.TrimSpace(g.stderr.String()); err != nil && said != "" {
		return errors.New(said)
	}
	return err
}

// serveGuard is the guard's own side.
func serveGuard() error {
	// What ends the program, such as a CI job's end, must not end its guard too.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	questions, answers := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	awaitStop := func() { _, _ = io.Copy(io.Discard, os.Stdin) }
	var task guardTask
	if err := questions.Decode(&task); err != nil {
		return err
	}
	ctx := context.Background()
	engine, err := Connect(ctx, Options{Memory: task.Memory})
	if err != nil {
		return err
	}
	engine.owner = task.Owner

	if task.Image != "" {
		id, err := engine.createContainer(ctx, task.Image)
		if err != nil {
			return err
		}
		_ = answers.Encode(id)
		awaitStop()
		return engine.removeContainer(ctx, id)
	}

	dir, err := os.MkdirTemp("", "mcp-matrix-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	_ = answers.Encode(dir)
	var request buildRequest
	if questions.Decode(&request) != nil {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		awaitStop()
		cancel()
	}()
	_ = answers.Encode(engine.build(ctx, dir, request))
	return engine.removeStages(ctx, request.ID)
}
