package template

import (
	"fmt"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
)

// maxSize leaves room to edit a message of the largest pad. docs/scenarios.md states it.
const maxSize = 128 << 20

// ErrTooLarge names the limit.
var ErrTooLarge = fmt.Errorf("the message would grow beyond the limit of %dMiB", maxSize>>20)

// CheckSize refuses a size that no expansion or edit may give a message. Call it before making the message.
func CheckSize(size int64) error {
	if size > maxSize {
		return ErrTooLarge
	}
	return nil
}

// Limited returns a lookup for one message, which fails once its values are too large together. It looks each
// expansion up once, so that repeating one costs no memory until the message is encoded.
func Limited(lookup Lookup) Lookup {
	type sized struct {
		value any
		size  int
	}
	known := map[[2]string]sized{}
	var total int64
	return func(name, argument string) (any, error) {
		key := [2]string{name, argument}
		if _, seen := known[key]; !seen {
			value, err := lookup(name, argument)
			if err != nil {
				return nil, err
			}
			known[key] = sized{value, len(jsondoc.Encode(value))}
		}
		total += int64(known[key].size)
		return known[key].value, CheckSize(total)
	}
}
