package testenv

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	"golang.org/x/tools/txtar"
)

// Archive reads the files of a txtar archive by name, whichever line ends the checkout gave it.
func Archive(t testing.TB, path string) map[string][]byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	files := map[string][]byte{}
	for _, file := range txtar.Parse(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))).Files {
		files[file.Name] = file.Data
	}
	if len(files) == 0 {
		t.Fatalf("%s holds no file", path)
	}
	return files
}

// Whole fails the test unless every value of the stored JSON is in the same place in kept, which may have more keys.
func Whole(t testing.TB, name string, stored, kept []byte) {
	t.Helper()
	var before, after any
	if err := json.Unmarshal(stored, &before); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if err := json.Unmarshal(kept, &after); err != nil {
		t.Fatalf("%s, written again: %v", name, err)
	}
	for _, loss := range losses("", before, after) {
		t.Errorf("%s: %s", name, loss)
	}
}

func losses(pointer string, before, after any) (all []string) {
	switch before := before.(type) {
	case map[string]any:
		if after, ok := after.(map[string]any); ok {
			for key, value := range before {
				all = append(all, losses(pointer+"/"+key, value, after[key])...)
			}
			return all
		}
	case []any:
		if after, ok := after.([]any); ok && len(after) == len(before) {
			for i, value := range before {
				all = append(all, losses(fmt.Sprintf("%s/%d", pointer, i), value, after[i])...)
			}
			return all
		}
	case nil:
		return nil
	default:
		if before == after {
			return nil
		}
	}
	return []string{fmt.Sprintf("%s was %v, and is %v", pointer, before, after)}
}
