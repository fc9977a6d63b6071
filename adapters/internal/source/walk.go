package source

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// Walk lists the files under root, with forward slashes, apart from what tools have put there.
func Walk(root string) ([]string, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && generated(filepath.Join(root, name)):
			return fs.SkipDir
		case !entry.IsDir() && entry.Name() != ".git" && entry.Name() != ".DS_Store":
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

// generated knows a tool's folder by its marker where the name, such as target or obj, could be a source folder's too.
func generated(dir string) bool {
	markers := []string{"CACHEDIR.TAG", "pyvenv.cfg", "project.assets.json", "maven-status"}
	return slices.Contains([]string{".git", "node_modules", "__pycache__"}, filepath.Base(dir)) ||
		slices.ContainsFunc(markers, func(marker string) bool { return exists(dir, marker) })
}

func exists(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}
