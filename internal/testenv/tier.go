package testenv

import (
	"cmp"
	"os"
	"slices"
	"testing"
)

// Tier is a set of tests that holds those of the tiers before it. Its value is the make target that runs it.
type Tier string

const (
	// Quick needs only Go. It holds every test that calls neither From nor Need.
	Quick Tier = "test-quick"
	// Standard adds other programs and the real SDKs. A plain `go test` runs it.
	Standard Tier = "test"
	// All adds container engines, old releases, the browser, packaging and heavy loads.
	All Tier = "test-all"
)

// From skips the test in the tiers before first.
func From(t testing.TB, first Tier) {
	t.Helper()
	if !Runs(t, first) {
		t.Skip("make " + first + " runs this")
	}
}

// Runs reports whether the tests of a tier are wanted.
func Runs(t testing.TB, tier Tier) bool {
	t.Helper()
	tiers := []Tier{Quick, Standard, All}
	wanted := cmp.Or(Tier(os.Getenv("MCP_MATRIX_TEST_TIER")), Standard)
	if !slices.Contains(tiers, wanted) {
		t.Fatalf("MCP_MATRIX_TEST_TIER is %q, and must be one of %v", wanted, tiers)
	}
	return slices.Index(tiers, tier) <= slices.Index(tiers, wanted)
}
