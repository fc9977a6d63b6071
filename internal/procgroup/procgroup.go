// Package procgroup starts a child so that it can be ended together with all that it starts.
package procgroup
