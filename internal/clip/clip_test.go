package clip

import "testing"

func TestNoCharacterIsSplit(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Bytes("aéé", 5), "aéé"},
		{Bytes("aéé", 4), "aé…"},
		{Runes("aéé", 3), "aéé"},
		{Runes("aééé", 3), "aé…"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
