// Package docker builds adapters into images, and runs their cells in containers.
//
// A container holds a whole worker: a Linux build of this program, which runs the fault server and the harness on one
// loopback. The host talks to it over the container's stdin and stdout, and over nothing else.
package docker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/moby/moby/api/types/system"
	"github.com/moby/moby/client"
	"github.com/testcontainers/testcontainers-go"
	"github.com/testcontainers/testcontainers-go/log"
	"golang.org/x/sync/semaphore"
)

const (
	// answerWithin bounds a request that an engine in good health answers at once.
	answerWithin   = 10 * time.Second
	parallelBuilds = 2
	defaultMemory  = 4 << 30
)

// Options say how images are built and containers run. The zero value suits a machine with internet access.
type Options struct {
	// BaseImages replaces the official image of an adapter, by the adapter's name.
	BaseImages map[string]string
	// BuildNetwork is the network of image builds. The containers that run cells have none.
	BuildNetwork string
	// BuildEnv holds variables for build recipes, and BuildFiles maps paths in a build to files or folders on this
	// machine. Neither reaches the image.
	BuildEnv, BuildFiles map[string]string
	// Worker is a Linux build of this program. Empty means the running one, or the one beside it.
	Worker string
	// Memory is each container's limit in bytes. Zero means 4 GiB.
	Memory int64
}

// Engine is a container engine that has answered.
type Engine struct {
	options Options
	api     client.APIClient
	server  client.ServerVersionResult
	builds  *semaphore.Weighted
	// owner is the repository of our images, and the label on all that we create.
	owner string
	// mirror goes before the names of Docker Hub's images.
	mirror string
}

// NoEngine says why containers cannot be used.
type NoEngine struct{ Cause string }

func (e *NoEngine) Error() string { return e.Cause }

// Connect finds the engine at DOCKER_HOST, or else at one of the usual sockets. Its error is a *NoEngine, or ctx's.
func Connect(ctx context.Context, options Options) (*Engine, error) {
	// Our guards do the work of its reaper, which would add a pull, and a mount of the engine's socket.
	_ = os.Setenv("TESTCONTAINERS_RYUK_DISABLED", "true")
	log.SetDefault(log.NewNoopLogger())
	options.Memory = cmp.Or(options.Memory, defaultMemory)
	engine := &Engine{options: options, builds: semaphore.NewWeighted(parallelBuilds), owner: "mcp-matrix"}
	engine.mirror = testcontainers.ReadConfig().Config.HubImageNamePrefix

	// testcontainers-go takes no deadline for some of its first requests, and panics when others fail.
	done := make(chan error, 1)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Errorf("%v", cause)
			}
		}()
		done <- engine.connect(context.WithoutCancel(ctx))
	}()
	select {
	case err := <-done:
		if err != nil {
			return nil, noEngine(err)
		}
	case <-time.After(answerWithin):
		return nil, noEngine(fmt.Errorf("no reply in %v", answerWithin))
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if engine.server.Os != "linux" {
		return nil, &NoEngine{Cause: fmt.Sprintf("the container engine runs %s containers, not Linux ones", engine.server.Os)}
	}
	return engine, nil
}

func (e *Engine) connect(ctx context.Context) error {
	if err := pingNamedHost(ctx); err != nil {
		return err
	}
	api, err := testcontainers.NewDockerClientWithOpts(ctx)
	if err != nil {
		return err
	}
	e.api = api
	e.server, err = api.ServerVersion(ctx, client.ServerVersionOptions{})
	return err
}

// pingNamedHost keeps testcontainers-go from passing over a DOCKER_HOST that is down to some other engine.
func pingNamedHost(ctx context.Context) error {
	host := os.Getenv("DOCKER_HOST")
	if host == "" {
		return nil
	}
	if strings.HasPrefix(host, "ssh://") {
		return errors.New("ssh:// is not supported; forward the engine's socket with ssh -L")
	}
	api, err := client.New(client.FromEnv)
	if err != nil {
		return err
	}
	defer func() { _ = api.Close() }()
	_, err = api.Ping(ctx, client.PingOptions{})
	return err
}

// noEngine puts the cause on one line.
func noEngine(err error) error {
	if network, ok := errors.AsType[*net.OpError](err); ok {
		err = network.Err
	}
	cause, _, _ := strings.Cut(err.Error(), "\n")
	if host := os.Getenv("DOCKER_HOST"); host != "" {
		return &NoEngine{Cause: fmt.Sprintf("no container engine answers at %s (%s)", host, cause)}
	}
	if cause == "socket not found" || cause == "rootless Docker not found" {
		cause = "DOCKER_HOST is not set, and there is no socket in the usual places"
	}
	return &NoEngine{Cause: fmt.Sprintf("no container engine answers (%s)", cause)}
}

// String names the engine and its address.
func (e *Engine) String() string {
	name := "Docker"
	if e.podman() {
		name = "Podman"
	}
	return fmt.Sprintf("%s %s (linux/%s) at %s", name, e.server.Version, e.server.Arch, e.api.DaemonHost())
}

func (e *Engine) podman() bool {
	return slices.ContainsFunc(e.server.Components, func(part system.ComponentVersion) bool { return strings.HasPrefix(part.Name, "Podman") })
}

// Close drops the connections to the engine. Each worker is closed on its own.
func (e *Engine) Close() error { return e.api.Close() }
