package docker

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/distribution/reference"
	"github.com/docker/cli/cli/config"
	"github.com/moby/moby/api/types/registry"
)

// hubLogin is the name under which Docker keeps, and an engine looks for, the login to Docker Hub.
const hubLogin = "https://index.docker.io/v1/"

// credentials finds, as the docker command does, the logins for those images that the engine will have to pull.
// An error leaves the other logins usable, and the image may be public.
func (e *Engine) credentials(ctx context.Context, images []string) (map[string]registry.AuthConfig, error) {
	logins := map[string]registry.AuthConfig{}
	var failure error
	for _, image := range images {
		name, err := reference.ParseNormalizedNamed(image)
		if _, missing := e.api.ImageInspect(ctx, image); err != nil || missing == nil {
			continue
		}
		host := reference.Domain(name)
		if host == hubDomain {
			host = hubLogin
		}
		if login, err := loginTo(host); err != nil {
			failure = errors.Join(failure, fmt.Errorf("reading Docker's login to %s: %w", host, err))
		} else if login != (registry.AuthConfig{ServerAddress: host}) {
			logins[host] = login
		}
	}
	return logins, failure
}

func loginTo(host string) (registry.AuthConfig, error) {
	settings, err := config.Load(os.Getenv("DOCKER_CONFIG"))
	if err != nil {
		return registry.AuthConfig{}, err
	}
	found, err := settings.GetAuthConfig(host)
	return registry.AuthConfig{
		ServerAddress: host, Username: found.Username, Password: found.Password,
		IdentityToken: found.IdentityToken, RegistryToken: found.RegistryToken,
	}, err
}
