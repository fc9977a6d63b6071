// Package implied names what the runner adds to every scenario: four rules, and the steps of the recovery probe.
package implied

import "strings"

// The rules that any cell can break, whatever its scenario expects.
const (
	NoCrash        = "no-crash"
	OwnReply       = "own-reply"
	RequestTimeout = "request-timeout"
	Recovery       = "recovery"
)

// Rules lists them.
func Rules() []string { return []string{NoCrash, OwnReply, RequestTimeout, Recovery} }

// ProbePrefix begins the name of each of the probe's steps. The loader keeps it from a scenario's own.
const ProbePrefix = "probe:"

// IsProbe reports whether a step's name is one of the probe's.
func IsProbe(step string) bool { return strings.HasPrefix(step, ProbePrefix) }
