package files

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// Folder is an output folder that no other writer can change until it is closed. Names in it have forward slashes, and
// patterns are those of path.Match.
type Folder struct {
	dir    string
	lock   *lock
	record record
	// hadRecord is whether there was one when the folder was opened.
	hadRecord bool
	changed   bool
}

// Open waits for its turn in a folder, which it creates.
func Open(ctx context.Context, dir string) (*Folder, error) {
	return open(dir, func(path string) (*lock, error) { return waitForLock(ctx, path) })
}

// TryOpen is Open that gives ErrBusy rather than wait.
func TryOpen(dir string) (*Folder, error) { return open(dir, tryLock) }

func open(dir string, take func(string) (*lock, error)) (*Folder, error) {
	if _, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) {
		// A link to a folder that is yet to be made. Any error comes again with the lock.
		_ = os.MkdirAll(followLinks(filepath.Clean(dir)), 0o777)
	}
	l, err := take(filepath.Join(dir, ownFolder, "lock"))
	if err != nil {
		return nil, fmt.Errorf("%s cannot be written: %w", dir, err)
	}
	f := &Folder{dir: dir, lock: l}
	f.record, err = readRecord(dir)
	f.hadRecord = len(f.record) > 0
	if err := errors.Join(err, os.RemoveAll(f.drafts())); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

// Check opens a folder for one Folder.Check.
func Check(ctx context.Context, dir string, patterns ...string) error {
	f, err := Open(ctx, dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Check(patterns...), f.Close())
}

// Write opens a folder for one Folder.Write.
func Write(ctx context.Context, dir string, contents map[string]Content, stale ...string) error {
	f, err := Open(ctx, dir)
	if err != nil {
		return err
	}
	return errors.Join(f.Write(ctx, contents, stale...), f.Close())
}

// Wrote reports whether a file at the top of an output folder is as the program left it.
func Wrote(path string) bool {
	f := &Folder{dir: filepath.Dir(path)}
	f.record, _ = readRecord(f.dir)
	found, err := f.examine(filepath.Base(path))
	return err == nil && found.ours
}

var patternSyntax = regexp.MustCompile(`[*?[\\]`)

// Exactly is the pattern that matches one name.
func Exactly(name string) string { return patternSyntax.ReplaceAllString(name, `\$0`) }

func (f *Folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

func (f *Folder) drafts() string { return filepath.Join(f.dir, ownFolder, "new") }

// Check refuses, before any work, each file that the patterns match and that Write would refuse to replace.
func (f *Folder) Check(patterns ...string) error {
	var problems []error
	for _, parent := range f.matching(parentsOf(patterns)) {
		if info, err := os.Stat(f.path(parent)); err == nil && !info.IsDir() {
			problems = append(problems, &Refusal{f.path(parent), "is not a folder"})
		}
	}
	for _, name := range f.matching(patterns) {
		found, err := f.examine(name)
		if err == nil {
			err = found.refusal()
		}
		problems = append(problems, err)
	}
	return errors.Join(problems...)
}

// parentsOf gives the folders that must be there, which are those named without a wildcard.
func parentsOf(patterns []string) (parents []string) {
	for _, pattern := range patterns {
		parts := strings.Split(pattern, "/")
		for end := 1; end < len(parts) && !strings.Contains(parts[end-1], "*"); end++ {
			parents = append(parents, strings.Join(parts[:end], "/"))
		}
	}
	return parents
}

func (f *Folder) matching(patterns []string) (names []string) {
	for _, pattern := range slices.Compact(slices.Sorted(slices.Values(patterns))) {
		matches, _ := fs.Glob(os.DirFS(f.dir), pattern)
		names = append(names, matches...)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// existing is what a folder has under a name.
type existing struct {
	target
	// digest is empty unless the target is a plain file.
	digest string
	ours   bool
	// form is set for a file that is ours by its form alone.
	form *form
}

func (f *Folder) examine(name string) (existing, error) {
	t, err := targetAt(f.path(name))
	found := existing{target: t}
	if err != nil || t.info == nil || t.isStream() {
		return found, err
	}
	found.digest, err = digestOf(t.path)
	if digests, listed := f.record[name]; listed {
		found.ours = slices.Contains(digests, found.digest)
	} else {
		found.form = f.formOf(name)
		found.ours = found.form != nil
	}
	return found, err
}

func (e existing) refusal() error {
	if e.holdsData() && !e.ours {
		return &Refusal{e.path, notOurs}
	}
	return nil
}

// Close tidies the record, and lets the next writer in.
func (f *Folder) Close() (err error) {
	if f.lock == nil {
		return nil
	}
	if f.changed {
		err = f.rewriteRecord()
	}
	f.lock.release()
	f.lock = nil
	_ = os.Remove(filepath.Join(f.dir, ownFolder)) // This works only when it is empty.
	return err
}

func (f *Folder) rewriteRecord() error {
	for name := range f.record {
		if _, err := os.Lstat(f.path(name)); errors.Is(err, fs.ErrNotExist) {
			delete(f.record, name)
		}
	}
	if len(f.record) == 0 {
		return os.RemoveAll(recordPath(f.dir))
	}
	return Replace(recordPath(f.dir), append([]byte(recordHeading), f.record.encode()...))
}
