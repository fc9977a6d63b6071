package servetest

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
)

const (
	realReply = `{"jsonrpc":"2.0","id":1,"result":{"from":"real"}}`
	editing   = "client: {headers: {X-Api-Key: made-up}}\nfaults: [{do: [{reply: {replace: {real: fault}}}]}]"
)

// meetsFault expects a client of each transport to get the real reply with the fault's edit.
func meetsFault(t *testing.T, upstream string) {
	t.Helper()
	for _, front := range results.Transports() {
		w := dial(t, faultserver.Options{Upstream: upstream, Scenario: scenario(editing)}, front, results.Modern)
		w.call(1, "work", "{}")
		w.last(`"from":"fault"`)
	}
}

func TestTheProxyFollowsARedirectSoThatTheFaultFires(t *testing.T) {
	for _, status := range []int{301, 302, 303, 307, 308} {
		t.Run(fmt.Sprint(status), func(t *testing.T) {
			upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				body := must(io.ReadAll(r.Body))
				user, _, _ := r.BasicAuth()
				switch {
				case r.URL.Path == "/real":
					http.Redirect(w, r, "http://"+r.Host+"/real/", status)
				case r.URL.Path == "/real/":
					http.Redirect(w, r, "moved", status)
				case user == "me" && (r.Method == http.MethodPost && len(body) > 0) == (status != http.StatusSeeOther):
					_, _ = io.WriteString(w, realReply)
				}
			}))
			meetsFault(t, strings.Replace(upstream, "//", "//me:made-up@", 1))
		})
	}
}

func TestNothingFollowsARedirectToAnotherOriginOrRoundALoop(t *testing.T) {
	other := listen(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("the other origin got %v", r.Header) }))
	for location, cause := range map[string]string{
		other + "?key=made-up":             "another origin, " + strings.TrimSuffix(other, "/real") + ";",
		strings.TrimPrefix(other, "http:"): "another origin",
		"https://HOST/real":                "another origin",
		"/real":                            "more than 10 times",
	} {
		upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, strings.Replace(location, "HOST", r.Host, 1), http.StatusTemporaryRedirect)
		}))
		for _, front := range results.Transports() {
			w := dial(t, faultserver.Options{Upstream: upstream, Scenario: scenario(editing)}, front, results.Modern)
			w.call(1, "work", "{}")
			if front == results.HTTP {
				w.expect("<502>")
			}
			w.last(cause)
		}
	}
}

// gzipStream has been flushed, but has not ended.
func gzipStream(text string) string {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	must(io.WriteString(writer, text))
	_ = writer.Flush()
	return out.String()
}

func compress(encoding, text string) string {
	var out bytes.Buffer
	writer := io.WriteCloser(gzip.NewWriter(&out))
	if encoding == "deflate" {
		writer = zlib.NewWriter(&out)
	}
	must(io.WriteString(writer, text))
	_ = writer.Close()
	return out.String()
}

func TestAFaultFindsTheReplyInEveryLegalForm(t *testing.T) {
	const asJSON, asSSE = "application/json", "text/event-stream"
	large := strings.Replace(realReply, `"from"`, `"pad":"`+strings.Repeat("p", 6<<20)+`","from"`, 1)
	for name, c := range map[string]struct{ kind, encoding, body string }{
		"a byte order mark":         {asSSE, "", "\uFEFFdata: " + realReply + "\n\n"},
		"CR":                        {asSSE, "", "event: message\rdata: " + realReply + "\r\r"},
		"CRLF and comments":         {asSSE, "", ": hello\r\n\r\ndata:" + realReply + "\r\n: bye\r\n\r\n"},
		"a large event":             {asSSE, "", "data: " + large + "\n\n"},
		"a gzip stream":             {asSSE, "gzip", gzipStream("data: " + realReply + "\n\n")},
		"gzip JSON":                 {asJSON, "gzip", compress("gzip", realReply)},
		"deflate JSON":              {asJSON, "deflate", compress("deflate", realReply)},
		"a byte order mark in JSON": {asJSON, "", "\uFEFF" + realReply},
	} {
		t.Run(name, func(t *testing.T) {
			meetsFault(t, listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				must(io.Copy(io.Discard, r.Body))
				w.Header().Set("Content-Type", c.kind)
				w.Header().Set("Content-Encoding", c.encoding)
				_, _ = io.WriteString(w, c.body)
				// The reply must be seen while the stream is still open.
				if c.kind == asSSE {
					w.(http.Flusher).Flush()
					<-r.Context().Done()
				}
			})))
		})
	}
}

func TestACompressedRequestMeetsTheFaultAndNoOtherServiceIsOffered(t *testing.T) {
	upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Alt-Svc", `h2=":1"`)
		if r.Header.Get("Content-Encoding") == "" && bytes.Contains(must(io.ReadAll(r.Body)), []byte("tools/call")) {
			_, _ = io.WriteString(w, realReply)
		}
	}))
	w := wireTo(t, serveHTTP(t, faultserver.Options{Upstream: upstream, Scenario: scenario(editing)}), results.Legacy)
	call := w.callOf(1, "work", "{}")
	for _, c := range []struct{ encoding, body, want string }{
		{"gzip", call, `"from":"fault"`},
		{"deflate", call, `"from":"real"`},
		{"gzip", strings.Repeat(" ", 4<<20) + call, "too large"},
		{"br", call, "only gzip and deflate"},
	} {
		request := w.request(http.MethodPost, compress(c.encoding, c.body))
		request.Header.Set("Content-Encoding", c.encoding)
		response := fetch(request)
		contains(t, response.body, c.want)
		if offered := response.header.Get("Alt-Svc"); offered != "" {
			t.Errorf("the client was offered %s", offered)
		}
	}
}

func TestAStdioClientsStreamIsResumedWhenTheServerSays(t *testing.T) {
	upstream := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		// More resumptions than there is patience for at the default pause. Only the first names a shorter one.
		switch from := r.Header.Get("Last-Event-ID"); {
		case from == "":
			_, _ = io.WriteString(w, "\uFEFFretry: 1\r\rid: x\r\r")
		case len(from) <= int(patience.Seconds()):
			_, _ = io.WriteString(w, "id: x"+from+"\r\r")
		default:
			_, _ = io.WriteString(w, "data: "+realReply+"\r\r")
		}
	}))
	w := dial(t, faultserver.Options{Upstream: upstream}, results.Stdio, results.Modern)
	w.call(1, "work", "{}")
	w.expect(realReply)
}
