package judge

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"reflect"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/mcpmatrix/mcp-matrix/internal/jsondoc"
	"github.com/mcpmatrix/mcp-matrix/internal/lists"
	"github.com/mcpmatrix/mcp-matrix/internal/protocol"
	"github.com/mcpmatrix/mcp-matrix/internal/recording"
	"github.com/mcpmatrix/mcp-matrix/internal/rpc"
	"github.com/mcpmatrix/mcp-matrix/internal/wire"
	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

// noticeTime is how long a client must have had to act on something before it is blamed for not doing so.
const noticeTime = 400 * time.Millisecond

// wrongAnswer finds a result that is neither the request's healthy one, nor one that was sent under its id. A client
// that is lenient about an id, and so hands its caller that caller's own result, does no harm.
func (o *evidence) wrongAnswer(step Step) string {
	x := o.exchangeOf(step)
	if o.api() != nil || step.Verb != scenarios.VerbCall || step.Outcome != results.Result || x == nil || x.healthy == nil {
		return ""
	}
	got := rpc.Fingerprint(step.Result.Value)
	if got == rpc.Describe(x.healthy)[0].Fingerprint {
		return ""
	}
	var foreignID any
	for _, m := range o.allMessages() {
		id, _ := jsondoc.Get(m.doc, "/id")
		result, hasResult := jsondoc.Get(m.doc, "/result")
		own := slices.ContainsFunc(o.Recording.Requests(step.Name), func(r *wire.Request) bool { return sameID(r.ID, id) })
		switch carries := hasResult && rpc.Fingerprint(result) == got; {
		case hasResult && (own || id == nil) && (carries || got == ""), m.doc == nil && got != "" && bytes.Contains(m.raw, []byte(got)):
			return ""
		case carries && got != "":
			foreignID = id
		}
	}
	if foreignID != nil {
		return step.words() + " returned the result that the server had sent under another id, " + string(jsondoc.Encode(foreignID))
	}
	if reply, _ := x.firstReply(); reply != nil && !has(reply.doc, "/result") {
		return step.words() + " returned a result, although the server's reply had none"
	}
	return ""
}

// sameID takes "7" for 7, since no two requests of one client differ only in that way.
func sameID(a, b any) bool { return jsondoc.Equal(a, b) || jsondoc.Text(a) == jsondoc.Text(b) }

func has(doc any, pointer string) bool {
	_, found := jsondoc.Get(doc, pointer)
	return found
}

func (o *evidence) allMessages() []message {
	var all []message
	for _, s := range o.streams() {
		all = append(all, s.messages...)
	}
	slices.SortStableFunc(all, func(a, b message) int { return cmp.Compare(a.write.At, b.write.At) })
	return all
}

func (o *evidence) ranTwice(step Step) string {
	calls := lists.Filter(o.Entries, func(e recording.Entry) bool {
		return e.Type == results.EventReceive && e.Step == step.Name && e.Request.Tool != ""
	})
	if len(lists.Filter(calls, o.mayHaveRun)) < 2 || (o.Outside != nil && o.Outside.Repeats) {
		return ""
	}
	return "the client sent " + step.words() + " again, although the server had not refused it"
}

// mayHaveRun is false for a call that the server refused, or that the protocol tells a client to send again.
func (o *evidence) mayHaveRun(call recording.Entry) bool {
	own := o.streams()[keyOf(call)]
	if status := own.status(); (status >= 300 && status < 500) || status == http.StatusServiceUnavailable {
		return false
	}
	reply, _ := (&exchange{received: call, streams: []*stream{own}}).firstReply()
	if reply == nil {
		return !o.Variant.Has(protocol.Resends) || own.status() >= 500
	}
	return !isError(reply.doc) && jsondoc.GetString(reply.doc, "/result/resultType") != "input_required"
}

// failed reports whether a step gave its caller no answer from the server. An agent hands a failure to its model.
func (o *evidence) failed(step Step) bool {
	return o.endsIn(step, []results.Outcome{results.Error, results.Timeout, results.Hang})
}

func (o *evidence) lostReply(step Step) string {
	x := o.exchangeOf(step)
	if x == nil || !o.failed(step) || !o.endsWithItsReply(step, x) {
		return ""
	}
	reply, carrier := x.firstReply()
	if reply == nil || !carrier.isWellFramed() || !o.isValid(*reply, x) || !arrivedInTime(*reply, step) {
		return ""
	}
	// A caller that got an error in time may well have got the server's.
	if toolFailed, _ := jsondoc.Get(reply.doc, "/result/isError"); (isError(reply.doc) || toolFailed == true) && !step.Late && step.Outcome != results.Hang {
		return ""
	}
	return "the server sent a valid reply, whole, but " + step.words() + " " + o.endingWords(step)
}

// endsWithItsReply is false for a step that a client may rightly fail after a valid reply: because more of the step
// was to come, because the result had a schema to meet, or because the application gave the step up.
func (o *evidence) endsWithItsReply(step Step, x *exchange) bool {
	overtaken := slices.ContainsFunc(o.Entries, func(e recording.Entry) bool {
		during := e.At > x.received.At && e.At < step.Ended
		followUp := e.Type == results.EventFault && (e.Step == "" || e.Step == step.Name) && e.Request != nil &&
			e.Request.Method != "" && e.Request.Method != x.received.Method && e.Request.Method != rpc.Cancelled
		return during && followUp
	})
	closed := slices.ContainsFunc(o.Steps, func(s Step) bool { return s.Verb == scenarios.VerbClose && s.Began < step.Ended })
	hasSchema := step.Verb == scenarios.VerbCall && slices.ContainsFunc(o.allMessages(), func(m message) bool {
		return bytes.Contains(m.raw, []byte(`"outputSchema"`))
	})
	paged := step.Verb == scenarios.VerbList && len(o.Recording.Requests(step.Name)) > 1
	return !overtaken && !closed && !hasSchema && !paged && !step.Cancelled && step.Verb != scenarios.VerbListen && x.received.Method != rpc.Discover
}

// arrivedInTime counts what the server wrote with no pause as one arrival. Otherwise the verdict would depend on
// whether the client gave up just before or just after the last write.
func arrivedInTime(reply message, step Step) bool {
	if step.Late {
		return !reply.write.Undelivered && milliseconds(step.Ended-reply.at()) >= noticeTime
	}
	return !reply.write.Delayed || (!reply.write.Undelivered && reply.at() < step.Ended)
}

// isValid errs towards no: it knows the healthy reply, a plain error, and a tool's result that holds only text.
func (o *evidence) isValid(reply message, x *exchange) bool {
	if o.api() != nil {
		return x.isHealthyInFull()
	}
	envelope, _ := reply.doc.(jsondoc.Object)
	if len(envelope) != 3 || jsondoc.GetString(envelope, "/jsonrpc") != "2.0" || !utf8.Valid(reply.raw) ||
		bytes.ContainsRune(jsondoc.Encode(envelope), utf8.RuneError) {
		return false
	}
	healthy, _ := jsondoc.Parse(x.healthy)
	if reply.write.Fault == "" || jsondoc.Equal(reply.doc, healthy) {
		return true
	}
	if code, isError := jsondoc.Get(envelope, "/error/code"); isError {
		number, _ := code.(json.Number)
		_, notInteger := number.Int64()
		return notInteger == nil && jsondoc.GetString(envelope, "/error/message") != ""
	}
	return x.received.Method == rpc.CallTool && isTextResult(envelope, jsondoc.GetString(healthy, "/result/resultType"))
}

func isTextResult(reply any, resultType string) bool {
	content, _ := jsondoc.Get(reply, "/result/content")
	items, isList := content.([]any)
	for _, item := range items {
		text, _ := jsondoc.Get(item, "/text")
		if _, isText := text.(string); !isText || jsondoc.GetString(item, "/type") != "text" {
			return false
		}
	}
	isA := func(pointer string, like any) bool {
		value, found := jsondoc.Get(reply, pointer)
		return !found || reflect.TypeOf(value) == reflect.TypeOf(like)
	}
	// A revision that has no result types allows the member all the same.
	return isList && slices.Contains([]string{resultType, "complete"}, jsondoc.GetString(reply, "/result/resultType")) &&
		isA("/result/isError", false) && isA("/result/structuredContent", jsondoc.Object{}) && isA("/result/_meta", jsondoc.Object{})
}

func (o *evidence) stall(step Step) string {
	x := o.exchangeOf(step)
	if x == nil || !step.Late || !o.failed(step) || step.Cancelled || o.lostReply(step) != "" || o.awaitedAuthorization(step) {
		return ""
	}
	since, why := o.hopelessSince(x)
	if closed := slices.IndexFunc(o.Steps, func(s Step) bool { return s.Verb == scenarios.VerbClose && s.Began > step.Began }); why == "" && closed >= 0 {
		since, why = o.Steps[closed].Ended, "the application had closed the client"
	}
	if why == "" || milliseconds(step.Ended-since) < noticeTime {
		return ""
	}
	return step.words() + " waited until its deadline, although " + why
}

// hopelessSince says when and how the client could know that a request would get no usable reply.
func (o *evidence) hopelessSince(x *exchange) (at float64, why string) {
	last := x.streams[len(x.streams)-1]
	reply, carrier := x.firstReply()
	switch {
	case last.unreadable:
	case reply != nil && carrier.isWellFramed() && o.isValid(*reply, x):
	case reply != nil && !reply.write.Undelivered && last.request == nil:
		return reply.at(), "the server had answered it with a reply that is not valid"
	case last.ended == 0:
	case last.request == nil:
		return last.ended, "the server's output had ended"
	case !o.mayStillCome(x):
		return last.ended, "its HTTP response had ended with no usable reply"
	}
	return 0, ""
}

// mayStillCome reports whether a client has reason to wait on after a response has ended.
func (o *evidence) mayStillCome(x *exchange) bool {
	last := x.streams[len(x.streams)-1]
	resumable := o.Variant.Has(protocol.Sessions) && !x.issuedNone() && last.status() < 400
	// While the server is down, a client's attempts to resume cannot be seen.
	restarted := slices.ContainsFunc(o.Entries, func(e recording.Entry) bool { return e.Action == "restart" })
	retry, _ := strconv.Atoi(last.events.Retry)
	if resumable && (restarted || len(x.streams) > 1 || time.Duration(retry)*time.Millisecond > noticeTime) {
		return true
	}
	return last.header("Retry-After") != "" || (last.status() == http.StatusAccepted && o.Scenario.Server.GetStream)
}

func (x *exchange) issuedNone() bool {
	return !slices.ContainsFunc(x.streams, func(s *stream) bool { return s.events.LastID != "" })
}
