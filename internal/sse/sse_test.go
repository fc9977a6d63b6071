package sse

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

// readEvents gives the data of each event in a stream, by the grammar of the HTML standard.
func readEvents(stream string) (events []string) {
	var data []string
	for _, line := range lineEnd.Split(stream, -1) {
		if name, value, _ := strings.Cut(line, ":"); name == "data" {
			data = append(data, strings.TrimPrefix(value, " "))
		} else if line == "" && data != nil {
			events, data = append(events, strings.Join(data, "\n")), nil
		}
	}
	return events
}

func TestAnyTextComesBackAsOneEvent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"\n", "\r", "\r\n", "\n\n", " ", ":", "data: ", "id: 1", "é", "\u2028", "{}", "\xff"}
	text := func() (s string) {
		for range random.IntN(8) {
			s += pieces[random.IntN(len(pieces))]
		}
		return s
	}
	for range 5000 {
		data := text()
		stream := Event{Name: append([]byte{}, text()...), ID: append([]byte{}, text()...), Data: append([]byte{}, data...)}.Encode()
		if got := readEvents(string(stream)); !slices.Equal(got, []string{lineEnd.ReplaceAllString(data, "\n")}) {
			t.Fatalf("%q was written as %q, and read as %q", data, stream, got)
		}
	}
}
