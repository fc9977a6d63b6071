// Package datafiles reads the YAML files that a package embeds from its folder data/.
package datafiles

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"gopkg.in/yaml.v3"
)

// Each decodes every file in the order of their names, and refuses unknown keys. name has no folder or extension.
func Each[T any](data embed.FS, use func(name string, content T)) error {
	paths, _ := fs.Glob(data, "data/*.yaml") // Only a bad pattern fails.
	for _, file := range paths {
		source, _ := data.ReadFile(file)
		decoder := yaml.NewDecoder(bytes.NewReader(source))
		decoder.KnownFields(true)
		var content T
		if err := decoder.Decode(&content); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
		use(strings.TrimSuffix(path.Base(file), ".yaml"), content)
	}
	return nil
}
