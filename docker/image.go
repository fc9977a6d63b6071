package docker

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/adapters"
)

// imageBuild is one run of an adapter's Dockerfile.
type imageBuild struct {
	dockerfile
	repository, tag string
	sdkVersion      string
	// stage fills the build's context, and steps are what recipe.sh runs there.
	stage func(dir string) error
	steps []string
}

func (b imageBuild) name() string { return b.repository + ":" + b.tag }

func (e *Engine) planImage(ctx context.Context, adapter *adapters.Adapter, recipe *adapters.Recipe) (imageBuild, error) {
	file, err := e.dockerfileFor(adapter)
	build := imageBuild{
		dockerfile: file,
		repository: e.owner + "/" + adapter.Name,
		sdkVersion: recipe.Variables("")["SDK_VERSION"],
		stage:      func(dir string) error { return recipe.Stage(ctx, dir) },
		steps:      buildSteps(recipe, adapter.Commands),
	}
	content := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q", recipe.Key(), file.text, file.base, build.steps))
	build.tag = fmt.Sprintf("%x", content[:8])
	return build, err
}

// image returns the id of the recipe's image. It calls building, if that is not nil, when the engine has none.
func (e *Engine) image(ctx context.Context, build imageBuild, recipe *adapters.Recipe, building func()) (string, error) {
	if id, found := e.findImage(ctx, build); found {
		return id, nil
	}
	if err := e.builds.Acquire(ctx, 1); err != nil {
		return "", err
	}
	if building != nil {
		building()
	}
	result, err := e.runBuild(ctx, build)
	e.builds.Release(1)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", err
	case result.Failure != "" && result.Began:
		return "", recipe.Failed(ctx, result.Failure)
	case result.Failure != "":
		return "", baseImageError(build, result.Failure)
	}
	built, err := e.api.ImageInspect(ctx, build.name())
	return built.ID, err
}

// baseImageError is a build that ended before the recipe began, most often for want of the base image.
func baseImageError(build imageBuild, cause string) error {
	adapter := build.repository[strings.LastIndex(build.repository, "/")+1:]
	return &adapters.MissingToolchain{
		Cause: "the engine could not prepare the image: " + cause,
		Cure:  fmt.Sprintf("pass an image that it can get as --base-image %s=IMAGE, or use --runtime local", adapter),
	}
}

// findImage passes over an image whose base has since been replaced under the same name.
func (e *Engine) findImage(ctx context.Context, build imageBuild) (id string, found bool) {
	image, err := e.api.ImageInspect(ctx, build.name())
	if err != nil {
		return "", false
	}
	if build.final != "" {
		if base, err := e.api.ImageInspect(ctx, build.final); err == nil {
			have, want := image.RootFS.Layers, base.RootFS.Layers
			return image.ID, slices.Equal(have[:min(len(have), len(want))], want)
		}
	}
	return image.ID, true
}

// runBuild builds, and then removes all but the final image: the earlier stage holds the build's variables and files.
func (e *Engine) runBuild(ctx context.Context, build imageBuild) (result buildResult, err error) {
	guard, dir, err := e.startGuard("")
	if err != nil {
		return result, err
	}
	defer func() { err = errors.Join(err, guard.stop()) }()
	request := buildRequest{
		ID: rand.Text(), Tag: build.name(), Network: e.options.BuildNetwork,
		Arguments: map[string]*string{"SDK_VERSION": &build.sdkVersion},
	}
	if build.base != "" {
		request.Arguments[baseArgument] = &build.base
	}
	err = errors.Join(
		build.stage(dir),
		e.options.writeScript(dir, build.steps),
		os.WriteFile(filepath.Join(dir, "Dockerfile"), build.labelled(e.owner, request.ID), 0o644),
	)
	if err != nil {
		return result, err
	}
	var errLogin error
	request.Credentials, errLogin = e.credentials(ctx, build.images)
	defer context.AfterFunc(ctx, func() { _ = guard.stdin.Close() })()
	err = guard.ask(request, &result)
	if errLogin != nil && result.Failure != "" && !result.Began {
		result.Failure += "\n" + errLogin.Error()
	}
	return result, err
}

// Versions is (*adapters.Adapter).Versions on the toolchain of the adapter's image, with the settings of a build.
func (e *Engine) Versions(ctx context.Context, adapter *adapters.Adapter) ([]string, error) {
	file, err := e.dockerfileFor(adapter)
	if err != nil {
		return nil, err
	}
	return adapter.VersionsBy(func(command []string) (string, error) {
		build := imageBuild{
			dockerfile: file, repository: e.owner + "/" + adapter.Name, tag: "versions", steps: listSteps(command),
			stage: func(dir string) error { return adapter.CopyTo(filepath.Join(dir, "adapter")) },
		}
		switch result, err := e.runBuild(ctx, build); {
		case ctx.Err() != nil:
			return "", ctx.Err()
		case err != nil, result.Failure == "", len(result.Versions) > 0:
			return strings.Join(result.Versions, "\n"), err
		case result.Began:
			return "", errors.New(result.Failure)
		default:
			return "", baseImageError(build, result.Failure)
		}
	})
}
