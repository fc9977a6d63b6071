package docker

import (
	"context"
	"time"

	"github.com/moby/go-archive"
	"github.com/moby/moby/api/types/registry"
	"github.com/moby/moby/client"
	"github.com/moby/moby/client/pkg/jsonmessage"
)

// buildRequest asks a guard to build the folder that it has made.
type buildRequest struct {
	// ID is the value of the owner's label on each stage.
	ID, Tag, Network string
	Arguments        map[string]*string
	Credentials      map[string]registry.AuthConfig
}

// buildResult is how a build went.
type buildResult struct {
	// Failure is empty if the image was built.
	Failure string
	// Began is whether the recipe was reached, and Versions are those that it listed.
	Began    bool
	Versions []string
}

func (e *Engine) build(ctx context.Context, dir string, request buildRequest) buildResult {
	var log buildLog
	building, done := e.buildContext(ctx, request.ID, &log)
	defer done()
	var result buildResult
	if err := e.sendBuild(building, dir, request, &log); err != nil {
		result.Failure = log.explain(err)
	}
	result.Began, result.Versions = log.began, log.versions
	return result
}

// sendBuild does without testcontainers-go, which fails a build if the credential helper of any registry fails.
func (e *Engine) sendBuild(ctx context.Context, dir string, request buildRequest, log *buildLog) error {
	content, err := archive.TarWithOptions(dir, &archive.TarOptions{ChownOpts: &archive.ChownOpts{}})
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	response, err := e.api.ImageBuild(ctx, content, client.ImageBuildOptions{
		Tags: []string{request.Tag}, BuildArgs: request.Arguments, AuthConfigs: request.Credentials,
		NetworkMode: request.Network, Remove: true, ForceRemove: true,
	})
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	return jsonmessage.DisplayStream(response.Body, log)
}

// buildContext returns the context for the build with this id. When ctx ends, it makes the build fail by killing its
// steps, and hangs up only where that cannot work: the engine would go on to save a stage after we had looked for them.
// Podman lists no steps, but saves nothing once we have hung up.
func (e *Engine) buildContext(ctx context.Context, id string, log *buildLog) (building context.Context, done func()) {
	building, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	forget := context.AfterFunc(ctx, func() {
		defer hangUp()
		deadline, cancel := context.WithTimeout(building, removeWithin)
		defer cancel()
		for ; !e.podman() && log.saving.Load() && deadline.Err() == nil; time.Sleep(removePoll) {
			steps, _ := e.api.ContainerList(deadline, client.ContainerListOptions{Filters: withLabel(e.owner + "=" + id)})
			for _, step := range steps.Items {
				_, _ = e.api.ContainerKill(deadline, step.ID, client.ContainerKillOptions{})
			}
		}
	})
	return building, func() {
		forget()
		hangUp()
	}
}
