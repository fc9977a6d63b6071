package adapters

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/sync/semaphore"
)

const lockPoll = 50 * time.Millisecond

// Cache holds built harnesses. Goroutines and processes may share one.
type Cache struct {
	// root is a folder of our own inside the one that the user named, which may hold other things.
	root string
	// slots limits cold builds, each of which can keep several cores busy.
	slots *semaphore.Weighted
}

// OpenCache opens the cache in dir. An empty dir means $MCP_MATRIX_CACHE, or else the user's cache folder.
func OpenCache(dir string) (*Cache, error) {
	dir = cmp.Or(dir, os.Getenv("MCP_MATRIX_CACHE"))
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("no cache folder: %w; set MCP_MATRIX_CACHE", err)
		}
		dir = filepath.Join(user, "mcp-matrix")
	}
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	slots := min(4, max(2, runtime.NumCPU()/2))
	return &Cache{root: filepath.Join(dir, "builds-v1"), slots: semaphore.NewWeighted(int64(slots))}, nil
}

// Dir returns the folder that Clean removes.
func (c *Cache) Dir() string { return c.root }

// Clean removes all that the cache holds. It refuses while something is being built.
func (c *Cache) Clean() error {
	entries, err := os.ReadDir(c.root)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	whole := flock.New(filepath.Join(c.root, "lock"))
	if locked, err := whole.TryLock(); !locked {
		return cmp.Or(err, fmt.Errorf("another run is building in %s; try again when it has ended", c.root))
	}
	for _, entry := range entries {
		if entry.IsDir() {
			err = errors.Join(err, removeAll(filepath.Join(c.root, entry.Name())))
		}
	}
	return errors.Join(err, whole.Unlock(), os.RemoveAll(c.root))
}

// lock waits for the sole use of a folder in the cache, and holds off Clean.
func (c *Cache) lock(ctx context.Context, dir string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot use the cache: %w; set MCP_MATRIX_CACHE to another folder", err)
	}
	whole, part := flock.New(filepath.Join(c.root, "lock")), flock.New(dir+".lock")
	unlock = func() {
		_ = part.Unlock()
		_ = whole.Unlock()
	}
	_, err = whole.TryRLockContext(ctx, lockPoll)
	if err == nil {
		_, err = part.TryLockContext(ctx, lockPoll)
	}
	if err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

// removeAll also removes read-only folders, such as Go's module cache has.
func removeAll(dir string) error {
	if os.RemoveAll(dir) == nil {
		return nil
	}
	_ = filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(dir)
}
