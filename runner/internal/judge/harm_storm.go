package judge

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
)

// A storm is at least stormSize repeats of one request, mostly less than stormGap apart.
const (
	stormSize = 10
	stormGap  = 250 * time.Millisecond
)

// storm finds a request that the client repeated for as long as the server kept failing it. A client that gave up by
// itself has a bound, however high that is.
func (o *evidence) storm() string {
	received := lists.Filter(o.Entries, func(e recording.Entry) bool {
		if e.Type != results.EventReceive {
			return false
		}
		// A client whose tokens are short-lived may rightly get a new one for each request.
		status := o.streams()[keyOf(e)].status()
		return e.Request.Kind != wire.KindResponse && (e.Request.Endpoint == "" || status == 0 || status >= http.StatusBadRequest)
	})
	for _, repeats := range lists.GroupBy(received, repeatKey) {
		if len(repeats) >= stormSize && medianGap(repeats) < stormGap && o.neverGaveUp(repeats) {
			what := cmp.Or(repeats[0].Method, repeats[0].Verb)
			return "the client repeated " + what + " quickly, for as long as the server kept failing it"
		}
	}
	return ""
}

// repeatKey is equal for requests that ask the same. The next page or the next event is progress, and no repeat.
func repeatKey(e recording.Entry) string {
	params, _ := jsondoc.Get(e.Request.Doc, "/params")
	asked := jsondoc.Text(jsondoc.Unset(params, "/_meta"))
	return fmt.Sprint(e.Step, " ", e.Verb, " ", e.Path, " ", e.Method, " ", asked, " ", e.Request.Header.Get(wire.LastEventID))
}

func medianGap(entries []recording.Entry) time.Duration {
	var gaps []float64
	for i := 1; i < len(entries); i++ {
		gaps = append(gaps, entries[i].At-entries[i-1].At)
	}
	slices.Sort(gaps)
	return milliseconds(gaps[len(gaps)/2])
}

func (o *evidence) neverGaveUp(repeats []recording.Entry) bool {
	faults := lists.Map(repeats, func(e recording.Entry) string {
		fired := lists.Filter(o.firings(""), func(f recording.Entry) bool {
			return f.At >= e.At && keyOf(f) == keyOf(e) && sameID(f.Request.ID, e.Request.ID)
		})
		return append(fired, recording.Entry{})[0].Fault
	})
	provoker, last := faults[len(faults)/2], repeats[len(repeats)-1]
	if provoker == "" {
		return false
	}
	if step, found := o.step(last.Step); found && (step.Late || step.Outcome == results.Hang) {
		return true
	}
	probe := slices.IndexFunc(o.Entries, func(e recording.Entry) bool { return e.Type == results.EventProbe })
	stillGoing := last.Step == "" && probe >= 0 && milliseconds(o.Entries[probe].At-last.At) < 2*medianGap(repeats)
	return faults[len(faults)-1] != provoker || stillGoing
}
