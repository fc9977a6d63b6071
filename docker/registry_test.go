package docker

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters"
)

func TestOnlyTheHubsImagesGoToTheMirror(t *testing.T) {
	const text = `ARG BASE_IMAGE=node:24
ARG TOOLS="acme/tools:1"
FROM --platform=linux/amd64 $TOOLS AS tools
from ${BASE_IMAGE} as Build
FROM scratch
FROM example.com/other:1
FROM docker.io/library/alpine:3
FROM build
`
	const others = " example.com/other:1 docker.io/library/alpine:3] "
	file := readDockerfile([]byte(text), "", "m.example.com/hub/")
	equal(t, fmt.Sprintln(file.images, file.final), "[m.example.com/hub/acme/tools:1 m.example.com/hub/node:24"+others+"m.example.com/hub/node:24\n")
	contains(t, string(file.text), "FROM --platform=linux/amd64 m.example.com/hub/acme/tools:1 AS tools\nfrom m.example.com/hub/node:24 as Build\n")

	file = readDockerfile([]byte(text), "mine", "m.example.com")
	equal(t, fmt.Sprintln(file.images, file.final), "[m.example.com/acme/tools:1 mine"+others+"mine\n")
	equal(t, string(readDockerfile([]byte(text), "", "").text), text)
}

func TestTheEnginePullsFromTheMirrorWithDockersLogin(t *testing.T) {
	l := newLab(t)
	secret := rand.Text()
	var pulls sync.Map
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "me" || password != secret {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		pulls.Store(r.URL.Path, true)
		http.NotFound(w, r)
	}))
	defer registry.Close()
	host, dir := registry.Listener.Addr().String(), t.TempDir()
	for name, script := range map[string]string{
		"good":   `echo '{"Username": "me", "Secret": "` + secret + `"}'`,
		"broken": "echo the session has expired; exit 1",
	} {
		check(t, os.Chmod(write(t, dir, "docker-credential-"+name, "#!/bin/sh\n"+script+"\n"), 0o700))
	}
	run := func(settings, baseImages string) string {
		write(t, dir, "config.json", strings.ReplaceAll(settings, "HOST", host))
		cmd := exec.CommandContext(t.Context(), program(), "run", "--runtime", "docker", "--sdk", "go", "--transport", "http", "control")
		cmd.Env = append(os.Environ(), "TESTCONTAINERS_HUB_IMAGE_NAME_PREFIX="+host+"/hub", "MCP_MATRIX_BASE_IMAGE="+baseImages,
			"DOCKER_CONFIG="+dir, "PATH="+dir+string(os.PathListSeparator)+os.Getenv("PATH"))
		said, err := cmd.CombinedOutput()
		equal(t, strings.Contains(string(said), secret), false)
		return fmt.Sprint(string(said), "ended with ", err)
	}

	for _, settings := range []string{
		`{"credHelpers": {"HOST": "good", "other.example.com": "broken"}}`,
		`{"credsStore": "good"}`,
	} {
		said := run(settings, "")
		if _, pulled := pulls.LoadAndDelete("/v2/hub/golang/manifests/1-trixie"); !pulled {
			t.Errorf("with %s the registry saw no login:\n%s", settings, said)
		}
	}
	contains(t, run(`{"credsStore": "broken"}`, ""), "the session has expired")

	// A public image needs no login, and the mirror is asked for neither a base that is named nor an image of ours.
	base := must(l.dockerfileFor(must(adapters.Builtin().Find("go")))).final
	contains(t, run(`{"credsStore": "broken"}`, "go="+base), "ended with <nil>")
}
