package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

// ErrBusy says that another run is writing there.
var ErrBusy = errors.New("another run is writing there")

const maxTries = 1000

// lock is a file that lasts only while it is held, or until the next holder after a kill.
type lock struct{ file *flock.Flock }

func tryLock(path string) (*lock, error) {
	for tries := 1; ; tries++ {
		file, locked := flock.New(path, flock.SetPermissions(0o666)), false
		err := os.MkdirAll(filepath.Dir(path), 0o777)
		if err == nil {
			locked, err = file.TryLock()
		}
		// Other holders remove the empty folder and make it again. A dangling link gives the same errors for ever.
		if (errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrExist)) && tries < maxTries {
			continue
		}
		if err != nil {
			return nil, err
		}
		if !locked {
			return nil, ErrBusy
		}
		held, err := file.Stat()
		if err != nil {
			return nil, errors.Join(err, file.Close())
		}
		// The last holder may have removed the file between our opening and our locking it.
		if named, err := os.Stat(path); err == nil && os.SameFile(held, named) {
			return &lock{file}, nil
		}
		if err := file.Close(); err != nil {
			return nil, err
		}
	}
}

func waitForLock(ctx context.Context, path string) (*lock, error) {
	for {
		l, err := tryLock(path)
		if !errors.Is(err, ErrBusy) {
			return l, err
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(10 * time.Millisecond):
		}
	}
}

// release has no error to give: a lock's file that stays is taken over by the next holder.
func (l *lock) release() {
	// Windows removes no file that anyone has open.
	if runtime.GOOS == "windows" {
		_ = l.file.Close()
	}
	_ = os.Remove(l.file.Path())
	_ = l.file.Close()
}
