package scenarios

import (
	"slices"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/results"
)

// cells is a set of the four pairs of a transport and a revision.
type cells uint8

const (
	stdioLegacy cells = 1 << iota
	stdioModern
	httpLegacy
	httpModern

	stdioCells = stdioLegacy | stdioModern
	httpCells  = httpLegacy | httpModern
	allCells   = stdioCells | httpCells
)

func (s Scope) cells() cells {
	var set cells
	cell := stdioLegacy
	for _, transport := range []results.Transport{results.Stdio, results.HTTP} {
		for _, revision := range []results.Revision{results.Legacy, results.Modern} {
			if s.Covers(transport, revision) {
				set |= cell
			}
			cell <<= 1
		}
	}
	return set
}

// String names one cell of the set.
func (c cells) String() string {
	transport, revision := results.HTTP, results.Modern
	if c&stdioCells != 0 {
		transport, c = results.Stdio, c&stdioCells
	}
	if c&(stdioLegacy|httpLegacy) != 0 {
		revision = results.Legacy
	}
	return string(transport) + ", " + string(revision)
}

// within reads a part's "transports" and "revisions", and returns a reader for the cells that are left.
func (r reader) within(n *node) (reader, Scope) {
	scope := Scope{
		Transports: subset(n.Get("transports"), results.Transports(), readTransport),
		Revisions:  subset(n.Get("revisions"), results.Revisions(), readRevision),
	}
	if r.cells != 0 && r.cells&scope.cells() == 0 {
		key := n.Key("transports")
		if r.cells&(Scope{Transports: scope.Transports}).cells() != 0 {
			key = n.Key("revisions")
		}
		key.Errorf("this leaves no cell: the enclosing transports and revisions exclude all of these")
	}
	r.cells &= scope.cells()
	return r, scope
}

func readTransport(n *node) results.Transport {
	switch strings.ToLower(n.Text()) {
	case "streamable-http", "streamable_http", "streamablehttp", "streamable http":
		return results.HTTP
	}
	return word(n, "transport", results.Transports()...)
}

func readRevision(n *node) results.Revision {
	if n.Is("2024-11-05") || n.Is("2025-03-26") || n.Is("2025-06-18") {
		n.Errorf("write %s, whose cells take any older version that the client offers", results.Legacy)
	}
	return word(n, "revision", results.Revisions()...)
}

// subset is nil for a list that names everything, so that writing out the default changes no digest.
func subset[S comparable](n *node, all []S, read func(*node) S) []S {
	if chosen := choose(n, all, read); len(chosen) > 0 && len(chosen) < len(all) {
		return chosen
	}
	return nil
}

// choose reads a list of at least one of the given values, and returns them in the order of all.
func choose[S comparable](n *node, all []S, read func(*node) S) []S {
	if n == nil {
		return nil
	}
	named := each(n, read)
	if len(named) == 0 {
		n.Errorf("the list is empty; name at least one of %v", all)
	}
	slices.SortFunc(named, func(a, b S) int { return slices.Index(all, a) - slices.Index(all, b) })
	return slices.DeleteFunc(slices.Compact(named), func(value S) bool { return !slices.Contains(all, value) })
}

// needs checks that every cell of the reader can do what n asks for.
func (r reader) needs(n *node, what string, able cells) {
	switch unable := r.cells &^ able; {
	case unable == 0:
	case able == stdioCells:
		n.Errorf("%s works only on stdio, and this also runs on http; add transports: [stdio]", what)
	case unable&stdioCells != 0:
		n.Errorf("%s works only on http, and this also runs on stdio; add transports: [http]", what)
	default:
		n.Errorf("%s needs a session, and %s has none; add revisions: [%s]", what, results.Modern, results.Legacy)
	}
}
