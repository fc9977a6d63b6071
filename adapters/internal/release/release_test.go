package release

import "testing"

func TestOrder(t *testing.T) {
	for _, ascending := range [][]string{
		{"1.2.0", "1.9.0", "1.9.1-pre.2", "1.9.1-pre.10", "1.9.1", "1.10.0"},
		{"1.9", "2.0.0.dev1", "2.0.0a1", "2.0.0a10", "2.0.0b2", "2.0.0rc2", "2.0.0rc10", "2.0.0", "2.0.0.post1", "2.0.1"},
		{"2.0.0-M2", "2.0.0-M10", "2.0.0-RC1", "2.0.0-SNAPSHOT", "2.0.0", "2.0.0.1"},
		{"2.0.0-alpha", "2.0.0-alpha.1", "2.0.0-beta.1", "2.0.0-preview.3", "2.0.0-rc.1", "2.0.0"},
	} {
		for i, older := range ascending {
			for _, newer := range ascending[i+1:] {
				if Compare(older, newer) >= 0 || Compare(newer, older) <= 0 {
					t.Errorf("%s does not sort before %s", older, newer)
				}
			}
		}
	}
}

func TestEarly(t *testing.T) {
	for version, want := range map[string]bool{"1.0.0": false, "1.0.post1": false, "1.0.0+a1": false, "1.0a1": true, "1.0.dev0": true, "1.0.0-0": true} {
		if Prerelease(version) != want {
			t.Errorf("Prerelease(%s) is not %v", version, want)
		}
	}
}

func TestOnlyVersionsAreClean(t *testing.T) {
	for _, text := range []string{"", "v", "-1", "--help", "1.0 ", "1.0\n", "1;id", "1$(id)", "1/../2", "1..2", "^1.2", "1.*", "1.", "main"} {
		if _, valid := Clean(text); valid {
			t.Errorf("%q passes for a version", text)
		}
	}
}

func FuzzCompare(f *testing.F) {
	f.Add("2.0.0.dev1", "2.0.0-rc.1+build")
	f.Fuzz(func(t *testing.T, a, b string) {
		if Compare(a, a) != 0 || Compare(a, b) != -Compare(b, a) {
			t.Errorf("%q and %q have no consistent order", a, b)
		}
	})
}
