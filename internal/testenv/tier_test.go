package testenv

import "testing"

func TestATierHoldsThoseBeforeIt(t *testing.T) {
	for wanted, want := range map[Tier][3]bool{
		Quick: {true, false, false}, Standard: {true, true, false}, "": {true, true, false}, All: {true, true, true},
	} {
		t.Setenv("MCP_MATRIX_TEST_TIER", string(wanted))
		if got := [3]bool{Runs(t, Quick), Runs(t, Standard), Runs(t, All)}; got != want {
			t.Errorf("%q runs %v, want %v", wanted, got, want)
		}
	}
}
