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
			// Podman names the registry that Docker leaves out.
			names = slices.DeleteFunc(names, func(tag string) bool {
				return !matches(strings.TrimPrefix(strings.TrimPrefix(tag, "localhost/"), hubDomain+"/"))
			})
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
	for {
		_, err := e.removeImages(ctx, e.owner+"="+id, func(string) bool { return false })
		switch {
		case err == nil:
			return nil
		case !errdefs.IsConflict(err):
			return fmt.Errorf("removing the build's stages: %w; `mcp-matrix clean` removes them", err)
		}
		time.Sleep(removePoll) // A step that uses the stage is still ending.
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
