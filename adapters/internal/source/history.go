package source

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// copyHistory makes dir a repository with the commit and the tags of the checkout at root, and as much of their past
// as is on disk. `git clone` would fail on a partial checkout, or make it download what it has left out.
func copyHistory(ctx context.Context, root, dir string) error {
	facts, err := git(ctx, root, "rev-parse", "--show-object-format", "HEAD", "--git-common-dir")
	if err != nil {
		return err
	}
	format, facts, _ := strings.Cut(facts, "\n")
	head, theirs, _ := strings.Cut(facts, "\n")
	if !filepath.IsAbs(theirs) {
		theirs = filepath.Join(root, theirs)
	}
	tags, err := git(ctx, root, "for-each-ref", "--format=create %(refname) %(objectname)", "refs/tags")
	if err != nil {
		return err
	}
	// With no template, none of the user's hooks is copied.
	if _, err := git(ctx, "", "init", "--quiet", "--template=", "--object-format="+format, "--", dir); err != nil {
		return err
	}
	if err := copyShallow(theirs, filepath.Join(dir, ".git")); err != nil {
		return err
	}
	// The copy borrows the checkout's objects until it has packed its own. It has no remote to ask for missing ones.
	borrowed := filepath.Join(dir, ".git", "objects", "info", "alternates")
	if err := write(borrowed, []byte(filepath.Join(theirs, "objects")+"\n"), 0); err != nil {
		return err
	}
	if _, err := gitWith(ctx, strings.TrimSpace("update HEAD "+head+"\n"+tags)+"\n", dir, "update-ref", "--stdin"); err != nil {
		return err
	}
	objects, err := git(ctx, dir, "rev-list", "--objects", "--no-object-names", "--missing=allow-any", "--all")
	if err != nil {
		return err
	}
	if _, err := gitWith(ctx, objects+"\n", dir, "pack-objects", "--quiet", "--window=0", ".git/objects/pack/pack"); err != nil {
		return err
	}
	if err := os.Remove(borrowed); err != nil {
		return err
	}
	_, err = git(ctx, dir, "read-tree", "HEAD")
	return err
}

// copyShallow copies the list of commits at which a shallow checkout's history stops.
func copyShallow(from, to string) error {
	commits, err := os.ReadFile(filepath.Join(from, "shallow"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return write(filepath.Join(to, "shallow"), commits, 0)
}
