package testenv

import "testing"

func TestOnlyWhatIsLostOrChangedIsALoss(t *testing.T) {
	type object = map[string]any
	stored := object{"cells": []any{object{"verdict": "pass"}}}
	for _, c := range []struct {
		kept   object
		losses int
	}{
		{object{"cells": []any{object{"verdict": "pass", "new": true}}}, 0},
		{object{"cells": []any{object{"verdict": "fail"}}}, 1},
		{object{"cells": []any{object{"renamed": "pass"}}}, 1},
		{object{"cells": []any{}}, 1},
		{object{}, 1},
	} {
		if got := losses("", stored, c.kept); len(got) != c.losses {
			t.Errorf("%v: %q, want %d", c.kept, got, c.losses)
		}
	}
}
