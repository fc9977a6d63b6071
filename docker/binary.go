package docker

import (
	"archive/tar"
	"context"
	"debug/buildinfo"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/moby/moby/client"
)

const workerName = "mcp-matrix"

// WorkerFile returns the Linux build of this program that containers will run.
func (e *Engine) WorkerFile() (string, error) {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return "", err
	}
	return findWorker(e.options.Worker, self, e.server.Arch)
}

func findWorker(named, self, arch string) (string, error) {
	if named != "" {
		return named, checkWorker(named, arch)
	}
	fits := runtime.GOOS == "linux" && runtime.GOARCH == arch
	if fits && static(self) {
		return self, nil
	}
	beside := filepath.Join(filepath.Dir(self), "mcp-matrix-worker-linux-"+arch)
	if _, err := os.Stat(beside); err == nil {
		return beside, checkWorker(beside, arch)
	}
	// A plain `go install` links to the C library, which all of the official images have.
	if fits {
		return self, nil
	}
	return "", fmt.Errorf("containers need a linux/%s build of mcp-matrix: put the one from `make build` or a release archive at %s, or pass --worker FILE", arch, beside)
}

func static(path string) bool {
	file, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	return !slices.ContainsFunc(file.Progs, func(header *elf.Prog) bool { return header.Type == elf.PT_INTERP })
}

// checkWorker refuses another commit's build too, whose verdicts would be published under this one's version.
func checkWorker(path, arch string) error {
	worker, err := buildinfo.ReadFile(path)
	if err != nil {
		return fmt.Errorf("the worker is not a build of mcp-matrix: %w", err)
	}
	if platform := setting(worker, "GOOS") + "/" + setting(worker, "GOARCH"); platform != "linux/"+arch {
		return fmt.Errorf("the worker %s is built for %s, but the engine runs linux/%s", path, platform, arch)
	}
	self, known := debug.ReadBuildInfo()
	if !known {
		return nil
	}
	if worker.Main.Path != self.Main.Path {
		return fmt.Errorf("the worker %s is not a build of mcp-matrix", path)
	}
	if ours, theirs := setting(self, "vcs.revision"), setting(worker, "vcs.revision"); ours != "" && theirs != "" && ours != theirs {
		return fmt.Errorf("the worker %s is built from commit %.12s, but this program from %.12s; build both again", path, theirs, ours)
	}
	return nil
}

func setting(info *debug.BuildInfo, key string) string {
	for _, entry := range info.Settings {
		if entry.Key == key {
			return entry.Value
		}
	}
	return ""
}

// copyWorker sends the file as it is: testcontainers-go would compress it, which takes longer than the copy.
func (e *Engine) copyWorker(ctx context.Context, id, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	content, pipe := io.Pipe()
	defer func() { _ = content.Close() }()
	go func() {
		archive := tar.NewWriter(pipe)
		err := archive.WriteHeader(&tar.Header{Name: workerName, Mode: 0o755, Size: info.Size()})
		if err == nil {
			_, err = io.Copy(archive, file)
		}
		pipe.CloseWithError(errors.Join(err, archive.Close()))
	}()
	_, err = e.api.CopyToContainer(ctx, id, client.CopyToContainerOptions{DestinationPath: "/", Content: content})
	return err
}
