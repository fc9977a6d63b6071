package sse

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	library "github.com/tmaxmax/go-sse"
)

// checkDecoder holds the decoder to go-sse's reading of a stream, however the stream is split.
func checkDecoder(t *testing.T, stream string, piece int) {
	// go-sse dispatches an unfinished last event, and drops a byte order mark after leading blank lines too.
	stream = ":\n" + stream + "\n\n"
	var want, got []string
	for event, err := range library.Read(strings.NewReader(stream), nil) {
		if err != nil {
			return
		}
		if event.Data != "" && (event.Type == "" || event.Type == "message") {
			want = append(want, event.Data)
		}
	}
	var decoder Decoder
	for part := range slices.Chunk([]byte(stream), piece) {
		for _, message := range decoder.Write(part) {
			if len(message) > 0 {
				got = append(got, string(message))
			}
		}
	}
	if !slices.Equal(got, want) {
		t.Fatalf("%q in pieces of %d was read as %q, want %q", stream, piece, got, want)
	}
}

func TestTheDecoderAgreesWithALibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pieces := []string{"\n", "\r", "\r\n", "\n\n", " ", ":", "data: ", "data", "event: message", "event:other", "id: 1", "{}", "é"}
	for range 5000 {
		stream := ""
		for range random.IntN(14) {
			stream += pieces[random.IntN(len(pieces))]
		}
		checkDecoder(t, stream, 1+random.IntN(9))
	}
}

func TestOnlyACompleteEventCounts(t *testing.T) {
	var decoder Decoder
	if got := decoder.Write([]byte("\ufeffid: 1\rdata: a\r\rid: 2\ndata: b\n")); len(got) != 1 || string(got[0]) != "a" || decoder.LastID != "1" {
		t.Errorf("got %q and the id %q", got, decoder.LastID)
	}
}

func FuzzDecoder(f *testing.F) {
	f.Add("id: 1\r\ndata: a\rdata\n\n", uint8(3))
	f.Fuzz(func(t *testing.T, stream string, piece uint8) { checkDecoder(t, stream, int(piece)+1) })
}
