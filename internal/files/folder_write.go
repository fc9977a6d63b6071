package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/natefinch/atomic"
)

// change is a file that is about to be replaced, or to be removed if it has no draft.
type change struct {
	name          string
	old           existing
	draft, digest string
	noSync        bool
}

// Write puts files in the folder, and removes the other files of ours that the stale patterns match. A refusal, a full
// disk or the end of ctx changes nothing, since every file is drafted before any is moved into place.
func (f *Folder) Write(ctx context.Context, contents map[string]Content, stale ...string) error {
	defer func() { _ = os.RemoveAll(f.drafts()) }()
	changes, err := f.draftAll(ctx, contents)
	if err != nil {
		return err
	}
	changes, err = f.allowed(changes)
	if err != nil {
		return err
	}
	changes = append(changes, f.removals(stale, contents)...)
	if err := ctx.Err(); err != nil || len(changes) == 0 {
		return err
	}
	if err := f.announce(changes); err != nil {
		return err
	}
	for _, c := range changes {
		if err := f.apply(c); err != nil {
			return err
		}
	}
	return nil
}

func (f *Folder) draftAll(ctx context.Context, contents map[string]Content) (changes []change, err error) {
	if err := os.MkdirAll(f.drafts(), 0o777); err != nil {
		return nil, err
	}
	for i, name := range slices.Sorted(maps.Keys(contents)) {
		draft, digest := filepath.Join(f.drafts(), strconv.Itoa(i)), newDigester()
		t, err := targetAt(f.path(name))
		if err != nil {
			return nil, err
		}
		if err := t.draft(draft, contents[name], interruptible{ctx, digest}); err != nil {
			return nil, fmt.Errorf("%s: %w", t.path, err)
		}
		changes = append(changes, change{name: name, draft: draft, digest: digest.String(), noSync: contents[name].NoSync})
	}
	return changes, nil
}

type interruptible struct {
	ctx context.Context
	to  io.Writer
}

func (w interruptible) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}

// allowed looks at the files as late as it can. One of the user's that already has the content stays the user's.
func (f *Folder) allowed(drafted []change) (changes []change, problems error) {
	for _, c := range drafted {
		old, err := f.examine(c.name)
		if err == nil && !old.ours && old.digest == c.digest {
			continue
		}
		c.old = old
		changes, problems = append(changes, c), errors.Join(problems, err, old.refusal())
	}
	return changes, problems
}

func (f *Folder) removals(stale []string, kept map[string]Content) (changes []change) {
	for _, name := range f.matching(stale) {
		if _, stays := kept[name]; stays {
			continue
		}
		old, err := f.examine(name)
		// A link is the user's, and so is a file that looks like ours where the record would have listed it.
		if err == nil && old.ours && !isLink(old.path) && (old.form == nil || !f.hadRecord) {
			changes = append(changes, change{name: name, old: old, noSync: true})
		}
	}
	return changes
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// announce adds both the old and the new digests to the record, so that a file is known whenever a kill comes.
func (f *Folder) announce(changes []change) error {
	added, sync := record{}, false
	for _, c := range changes {
		if c.old.form != nil {
			if err := f.keepCopy(c); err != nil {
				return err
			}
			added[c.name] = append(added[c.name], c.old.digest)
		}
		if c.draft != "" && !c.old.isStream() {
			added[c.name] = append(added[c.name], c.digest)
		}
		sync = sync || !c.noSync
	}
	file, err := os.OpenFile(recordPath(f.dir), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	lines := added.encode()
	if !f.changed {
		lines = append([]byte("\n"), lines...) // A kill may have cut off the last line.
	}
	f.changed = true
	for name, digests := range added {
		f.record[name] = append(f.record[name], digests...)
	}
	_, err = file.Write(lines)
	if err == nil && sync {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func (f *Folder) apply(c change) error {
	if c.draft == "" {
		return f.remove(c.name)
	}
	// A draft cannot be moved through a link, into a stream, or to another file system.
	if isLink(c.old.path) || c.old.isStream() || move(c.draft, c.old.path) != nil {
		if err := replace(c.old.path, func() (Content, error) { return CopyOf(c.draft), nil }); err != nil {
			return err
		}
	}
	if !c.old.isStream() {
		f.record[c.name] = []string{c.digest}
	}
	return nil
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return err
	}
	return atomic.ReplaceFile(from, to)
}

func (f *Folder) remove(name string) error {
	if err := os.Remove(f.path(name)); err != nil {
		return err
	}
	delete(f.record, name)
	for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
		RemoveIfEmpty(f.path(parent))
	}
	return nil
}

// RemoveIfEmpty removes a folder that holds nothing, but no link to one.
func RemoveIfEmpty(dir string) {
	if !isLink(dir) {
		_ = os.Remove(dir)
	}
}
