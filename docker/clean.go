package docker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/containerd/errdefs"
	"github.com/moby/moby/client"
)

const (
	removeWithin = time.Minute
	removePoll   = 50 * time.Millisecond
)

// Removed counts what Clean removed.
type Removed struct{ Containers, Images int }

// Clean removes our containers and images. Base images stay, and so does whatever someone has tagged or built on ours.
func (e *Engine) Clean(ctx context.Context) (Removed, error) {
	var removed Removed
	containers, err := e.api.ContainerList(ctx, client.ContainerListOptions{All: true, Filters: withLabel(e.owner)})
	if err != nil {
		return removed, err
	}
	for _, container := range containers.Items {
		// Labels pass from an image to every container and image made from it, so they alone prove nothing.
		if container.Labels[e.workerLabel()] != "" || strings.Contains(container.Command, contextDir+"/recipe.sh") {
			if err := e.removeContainer(ctx, container.ID); err != nil {
				return removed, err
			}
			removed.Containers++
		}
	}
	removed.Images, err = e.removeImages(ctx, e.owner, func(tag string) bool { return strings.HasPrefix(tag, e.owner+"/") })
	return removed, err
}

func (e *Engine) workerLabel() string { return e.owner + ".worker" }

func withLabel(label string) client.Filters { return make(client.Filters).Add("label", label) }

// removeImages removes the images with a label that have no tag, and from the others the tags that match.
func (e *Engine) removeImages(ctx context.Context, label string, matches func(tag string) bool) (int, error) {
	images, err := e.api.ImageList(ctx, client.ImageListOptions{Filters: withLabel(label)})
	count := 0
	for _, image := range images.Items {
		names := slices.DeleteFunc(image.RepoTags, func(tag string) bool { return tag == "<none>:<none>" })
		if len(names) == 0 {
			names = []string{image.ID}
		} else {
			// Podman puts local images under localhost/.
			names = slices.DeleteFunc(names, func(tag string) bool { return !matches(strings.TrimPrefix(tag, "localhost/")) })
		}
		for _, name := range names {
			if _, failure := e.api.ImageRemove(ctx, name, client.ImageRemoveOptions{PruneChildren: true}); failure == nil {
				count++
			} else if !errdefs.IsNotFound(failure) {
				err = errors.Join(err, failure)
			}
		}
	}
	return count, err
}

// removeStages removes what the build with this id left untagged, even when ctx has been cancelled.
func (e *Engine) removeStages(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), removeWithin)
	defer cancel()
	if _, err := e.removeImages(ctx, e.owner+"="+id, func(string) bool { return false }); err != nil {
		return fmt.Errorf("removing the build's stages: %w; `mcp-matrix clean` removes them", err)
	}
	return nil
}

// windDown returns the context for the build with this id. When ctx ends, it makes the build fail by killing its
// steps, and hangs up only where that cannot work: the engine would go on to save a stage after we had looked for them.
func (e *Engine) windDown(ctx context.Context, id string, log *buildLog) (building context.Context, done func()) {
	building, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	forget := context.AfterFunc(ctx, func() {
		defer hangUp()
		patience, cancel := context.WithTimeout(building, removeWithin)
		defer cancel()
		for ; log.saving.Load() && patience.Err() == nil; time.Sleep(removePoll) {
			steps, _ := e.api.ContainerList(patience, client.ContainerListOptions{Filters: withLabel(e.owner + "=" + id)})
			for _, step := range steps.Items {
				_, _ = e.api.ContainerKill(patience, step.ID, client.ContainerKillOptions{})
			}
		}
	})
	return building, func() {
		forget()
		hangUp()
	}
}

// removeContainer returns once the container has gone, even when ctx has been cancelled.
func (e *Engine) removeContainer(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), removeWithin)
	defer cancel()
	for {
		_, err := e.api.ContainerRemove(ctx, id, client.ContainerRemoveOptions{Force: true, RemoveVolumes: true})
		switch {
		case err == nil, errdefs.IsNotFound(err):
			return nil
		case !errdefs.IsConflict(err):
			return fmt.Errorf("removing container %.12s: %w", id, err)
		}
		time.Sleep(removePoll) // It is removing itself.
	}
}
