package adapters

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/adapters/internal/source"
)

func (s sample) workingCopy() string {
	dir := filepath.Join(s.root, "the sdk")
	write(s.T, dir, "VERSION", "0.1.0+local\n")
	write(s.T, dir, "src/client.txt", "first")
	return dir
}

func copied(build Build) string {
	return fmt.Sprint(must(source.Walk(filepath.Join(build.Dir, "source"))))
}

// snapshot changes when anything under dir is written.
func snapshot(dir string) (state string) {
	_ = filepath.Walk(dir, func(path string, info fs.FileInfo, _ error) error {
		state += fmt.Sprintln(path, info.Size(), info.ModTime())
		return nil
	})
	return state
}

func TestAWorkingCopyIsBuiltAsItIsAndLeftAlone(t *testing.T) {
	s := newSample(t)
	dir := s.workingCopy()
	write(t, dir, ".gitignore", "*.log\n")
	write(t, dir, "deleted.txt", "")
	commit(t, dir)
	run(t, dir, "git", "tag", "v0.1.0")
	committed := s.build("sample@path:" + dir).Client.ID
	equal(t, regexp.MustCompile(`^sample@0\.1\.0\+[0-9a-f]{12}$`).MatchString(committed), true)

	write(t, dir, "debug.log", "")
	equal(t, s.build("sample@path:"+dir).Client.ID, committed)
	s.ran("toolchain build")

	write(t, dir, "src/client.txt", "edited")
	write(t, dir, "new é.txt", "")
	check(t, os.Remove(filepath.Join(dir, "deleted.txt")))
	before := snapshot(dir)
	t.Setenv("GIT_INDEX_FILE", filepath.Join(dir, ".git", "index")) // as in a pre-commit hook
	build := s.build("sample@path:" + dir)
	equal(t, snapshot(dir), before)
	equal(t, build.Client.ID == committed, false)
	equal(t, copied(build), "[.gitignore VERSION new é.txt src/client.txt]")
	equal(t, read(build.Dir, "source/src/client.txt"), "edited")
	equal(t, run(t, filepath.Join(build.Dir, "source"), "git", "describe", "--tags"), "v0.1.0")
	equal(t, build.Client.Flags[3], "sample@path:"+dir)
}

func TestAPlainFolderLosesOnlyWhatToolsPutThere(t *testing.T) {
	s := newSample(t)
	dir := s.workingCopy()
	write(t, dir, "node_modules/a.js", "")
	write(t, dir, ".venv/pyvenv.cfg", "")
	check(t, os.Symlink(filepath.Join(dir, "src"), filepath.Join(dir, "link")))
	s.cache = must(OpenCache(filepath.Join(dir, "cache")))
	build := s.build("sample@path:" + dir)
	equal(t, copied(build), "[VERSION link src/client.txt]")
	equal(t, must(os.Readlink(filepath.Join(build.Dir, "source", "link"))), "src")
	equal(t, s.build("sample@path:"+dir).Client.ID, build.Client.ID)
}

func TestAnEditDuringTheWaitIsNotBuiltUnderTheOldDigest(t *testing.T) {
	s := newSample(t)
	dir := s.workingCopy()
	_, err := s.cache.Build(t.Context(), s.spec("sample@path:"+dir), func() { write(t, dir, "src/client.txt", "edited") })
	fails(t, err, "changed while its build was waiting")
}

func TestAFolderInsideAnotherCheckout(t *testing.T) {
	s := newSample(t)
	dir := s.workingCopy()
	write(t, s.root, ".gitignore", "/cache\n/log\n*.tmp\n")
	write(t, dir, "a.tmp", "")
	commit(t, s.root)
	equal(t, copied(s.build("sample@path:"+dir)), "[VERSION src/client.txt]")

	ignored := filepath.Join(s.root, "copy.tmp")
	check(t, os.CopyFS(ignored, os.DirFS(dir)))
	equal(t, copied(s.build("sample@path:"+ignored)), "[VERSION a.tmp src/client.txt]")
}

func TestGitRefs(t *testing.T) {
	s := newSample(t)
	dir := s.workingCopy()
	at := func(ref string) Build { return s.build("sample@git:" + dir + ref) }
	first := commit(t, dir)
	run(t, dir, "git", "tag", "v0.1.0")
	equal(t, at("#main").Client.ID, "sample@0.1.0+"+first[:12])

	mirrors := must(filepath.Glob(filepath.Join(s.cache.Dir(), "git", "*", "refs")))
	write(t, mirrors[0], "heads/main.lock", "left by a fetch that was killed")
	write(t, dir, "src/client.txt", "second")
	second := commit(t, dir)
	write(t, dir, "src/client.txt", "proposed")
	proposed := commit(t, dir)
	run(t, dir, "git", "update-ref", "refs/pull/7/head", proposed)
	run(t, dir, "git", "reset", "--quiet", second)
	for ref, want := range map[string]string{"": second, "#main": second, "#v0.1.0": first, "#" + first[:8]: first, "#refs/pull/7/head": proposed} {
		equal(t, at(ref).Client.Flags[3], "sample@git:"+dir+"#"+want)
	}
	equal(t, read(at("#main").Dir, "source/src/client.txt"), "second")

	_, err := s.try("sample@git:" + dir + "#nothing")
	fails(t, err, `the repository has no branch, tag or commit "nothing"`)
	_, err = s.try("sample@git:" + dir + "-moved#main")
	fails(t, err, "does not appear to be a git repository")

	// With the repository emptied, only a build that asks it nothing can succeed.
	check(t, os.RemoveAll(filepath.Join(dir, ".git")))
	equal(t, strings.HasSuffix(at("#"+first).Client.ID, first[:12]), true)
}

func TestTheCheckoutsThatCIMakes(t *testing.T) {
	s := newSample(t)
	origin := s.workingCopy()
	write(t, origin, "docs/big.txt", "outside a sparse checkout")
	commit(t, origin)
	write(t, origin, "src/client.txt", "released")
	commit(t, origin)
	run(t, origin, "git", "tag", "v0.1.0")
	write(t, origin, "src/client.txt", "newest")
	head := commit(t, origin)
	run(t, origin, "git", "config", "uploadpack.allowFilter", "true")

	tagged := "v0.1.0-1-g" + head[:7]
	checkouts := map[string]string{} // what git describes each as
	for options, described := range map[string]string{
		"--depth=1": head[:7], "--depth=2": tagged, "--filter=blob:none": tagged, "--filter=tree:0": tagged,
		"--depth=1 --filter=blob:none --sparse": head[:7],
	} {
		dir := filepath.Join(s.root, "clone "+options)
		run(t, s.root, append(append([]string{"git", "clone", "--quiet", "--no-local"}, strings.Fields(options)...), origin, dir)...)
		if strings.Contains(options, "sparse") {
			run(t, dir, "git", "sparse-checkout", "set", "src")
		}
		run(t, dir, "git", "checkout", "--quiet", "--detach")
		checkouts[dir] = described
	}
	linked := filepath.Join(s.root, "linked")
	run(t, filepath.Join(s.root, "clone --filter=blob:none"), "git", "worktree", "add", "--quiet", "--detach", linked)
	checkouts[linked] = tagged
	check(t, os.RemoveAll(origin)) // CI keeps no login with which to fetch the rest.

	for dir, described := range checkouts {
		s.cache = must(OpenCache(t.TempDir()))
		before := snapshot(dir)
		built := filepath.Join(s.build("sample@path:"+dir).Dir, "source")
		equal(t, snapshot(dir), before)
		equal(t, read(built, "src/client.txt"), "newest")
		equal(t, run(t, built, "git", "describe", "--tags", "--always"), described)
	}
}
