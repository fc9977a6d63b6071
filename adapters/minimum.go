package adapters

import (
	"fmt"
	"regexp"

	"github.com/mcpmatrix/mcp-matrix/adapters/internal/release"
)

// firstNumber finds the version in "Python 3.9.6", "v20.1.0", "go1.26.8" or "openjdk 17 2021-09-14".
var firstNumber = regexp.MustCompile(`\d{1,9}(?:\.\d{1,9}){0,2}`)

// checkMinimum refuses a toolchain that is known to be too old. One that names no version may try its luck.
func (a *Adapter) checkMinimum(banner string) error {
	if version := firstNumber.FindString(banner); a.minimum != "" && version != "" && release.Compare(version, a.minimum) < 0 {
		return a.missing(fmt.Sprintf("%s is too old: %s needs %s", banner, a.Name, a.minimum))
	}
	return nil
}
