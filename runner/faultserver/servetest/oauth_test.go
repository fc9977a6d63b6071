package servetest

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"github.com/mcpmatrix/mcp-matrix/results"
	"github.com/mcpmatrix/mcp-matrix/runner/faultserver"
	"github.com/mcpmatrix/mcp-matrix/scenarios"
)

const callback = "http://127.0.0.1:9/callback"

// user goes through OAuth by hand.
type user struct {
	t               *testing.T
	url, issuer, id string
}

func get(t *testing.T, address string) fetched {
	return fetch(must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)))
}

func postTo(t *testing.T, address, kind, body string) fetched {
	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, address, strings.NewReader(body)))
	request.Header.Set("Content-Type", kind)
	return fetch(request)
}

func member(f fetched, name string) string {
	var members map[string]any
	_ = json.Unmarshal([]byte(f.body), &members)
	return strings.Trim(fmt.Sprint(members[name]), "[]")
}

func withOAuth(t *testing.T, source string) user {
	t.Helper()
	u := user{t: t, url: serveHTTP(t, faultserver.Options{Scenario: must(scenarios.Parse("s", []byte("title: t\ntransports: http\n"+source))), OAuth: true})}
	challenge := u.call("").header.Get("WWW-Authenticate")
	u.issuer = member(get(t, regexp.MustCompile(`resource_metadata="(.*)"`).FindStringSubmatch(challenge)[1]), "authorization_servers")
	u.id = member(postTo(t, u.issuer+"/register", "application/json", `{"redirect_uris":["`+callback+`"],"token_endpoint_auth_method":"none"}`), "client_id")
	return u
}

func (u user) call(token string) fetched {
	request := wireTo(u.t, u.url, results.Legacy).request(http.MethodPost, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"work","arguments":{}}}`)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return fetch(request)
}

// fields gives a request's usual fields, with the names and values in changes in their place.
func (u user) fields(changes ...string) string {
	digest := sha256.Sum256([]byte("verifier"))
	fields := url.Values{
		"client_id": {u.id}, "redirect_uri": {callback}, "resource": {u.url}, "response_type": {"code"}, "state": {"a b"}, "code_verifier": {"verifier"},
		"code_challenge": {base64.RawURLEncoding.EncodeToString(digest[:])}, "code_challenge_method": {"S256"},
	}
	for i := 0; i < len(changes); i += 2 {
		fields.Set(changes[i], changes[i+1])
	}
	return fields.Encode()
}

func (u user) authorize(changes ...string) url.Values {
	return must(url.Parse(get(u.t, u.issuer+"/authorize?"+u.fields(changes...)).header.Get("Location"))).Query()
}

func (u user) token(changes ...string) fetched {
	return postTo(u.t, u.issuer+"/token", "application/x-www-form-urlencoded", u.fields(changes...))
}

func (u user) logIn(changes ...string) fetched {
	return u.token(append([]string{"grant_type", "authorization_code", "code", u.authorize(changes...).Get("code")}, changes...)...)
}

func (u user) refresh(tokens fetched, changes ...string) fetched {
	return u.token(append([]string{"grant_type", "refresh_token", "refresh_token", member(tokens, "refresh_token")}, changes...)...)
}

func (u user) gets(status int, tokens fetched) fetched {
	u.t.Helper()
	response := u.call(member(tokens, "access_token"))
	if response.status != status {
		u.t.Errorf("with %s a call gets %d, want %d", tokens.body, response.status, status)
	}
	return response
}

func TestTheAuthorizationServerRefusesWhatOAuthForbids(t *testing.T) {
	u := withOAuth(t, "")
	if back := u.authorize(); back.Get("state") != "a b" || back.Get("iss") != u.issuer || back.Get("code") == "" {
		t.Errorf("the callback has %v", back)
	}
	if back := u.authorize("code_challenge_method", "plain"); back.Get("error") != "invalid_request" || back.Has("code") {
		t.Errorf("without S256 the callback has %v", back)
	}
	used, replaced := u.authorize().Get("code"), u.logIn()
	u.gets(200, u.token("grant_type", "authorization_code", "code", used))
	successor := u.refresh(replaced)
	exchange := func(changes ...string) fetched {
		return u.token(append([]string{"grant_type", "authorization_code", "code", u.authorize().Get("code")}, changes...)...)
	}
	for name, c := range map[string]struct {
		got  fetched
		want string
	}{
		"an unknown client":    {get(t, u.issuer+"/authorize?"+u.fields("client_id", "nobody")), "invalid_client"},
		"another tenant":       {get(t, u.issuer+"/staff/authorize?"+u.fields()), "invalid_client"},
		"another redirect":     {get(t, u.issuer+"/authorize?"+u.fields("redirect_uri", "http://127.0.0.1:9/else")), "invalid_request"},
		"a remote redirect":    {postTo(t, u.issuer+"/register", "application/json", `{"redirect_uris":["http://app.invalid/"]}`), "invalid_redirect_uri"},
		"no metadata":          {postTo(t, u.issuer+"/register", "application/json", `null`), "invalid_redirect_uri"},
		"a code used twice":    {u.token("grant_type", "authorization_code", "code", used), "invalid_grant"},
		"a wrong verifier":     {exchange("code_verifier", "guess"), "invalid_grant"},
		"another resource":     {exchange("resource", "http://127.0.0.1:9/mcp"), "invalid_target"},
		"a replay":             {u.refresh(replaced), "invalid_grant"},
		"a wider refresh":      {u.refresh(successor, "scope", "mcp admin"), "invalid_scope"},
		"a public service":     {u.token("grant_type", "client_credentials"), "unauthorized_client"},
		"a wrong secret":       {u.token("grant_type", "client_credentials", "client_id", scenarios.KnownClientID), "invalid_client"},
		"a request of a 1 MiB": {u.token("scope", strings.Repeat("x", 1<<20)), "invalid_request"},
	} {
		if member(c.got, "error") != c.want || c.got.header.Get("Location") != "" {
			t.Errorf("%s gets %d %s, want %s", name, c.got.status, c.got.body, c.want)
		}
	}
	u.gets(200, u.refresh(successor))
	u.gets(200, u.token("grant_type", "client_credentials", "client_id", scenarios.KnownClientID, "client_secret", scenarios.KnownClientSecret))
	u.gets(401, u.logIn("resource", "http://127.0.0.1:9/mcp"))
	u.gets(403, u.logIn("scope", "other"))
}

func TestFaultsEndTokensAndDemandScopes(t *testing.T) {
	u := withOAuth(t, "server: {oauth: true}\nfaults: [{do: expire-token}, {do: [reply, revoke-token]}, {do: {require-scope: write}}]")
	first, bystander := u.logIn(), u.logIn()
	contains(t, u.gets(401, first).header.Get("WWW-Authenticate"), `error="invalid_token"`)
	u.gets(401, first)
	second := u.refresh(first)
	u.gets(200, second)
	u.gets(401, second)
	contains(t, u.refresh(second).body, "invalid_grant")
	contains(t, u.gets(403, bystander).header.Get("WWW-Authenticate"), `error="insufficient_scope", scope="mcp write"`)
	u.gets(403, bystander)
	u.gets(200, u.logIn("scope", "mcp write"))
}

func TestOnlyAFaultThatRepliesUsesUpARefreshToken(t *testing.T) {
	u := withOAuth(t, `server: {oauth: true}
faults:
  - {as: gate, when: {endpoint: authorization}, skip-first: 1, do: {reply: {set: {/state: forged}, unset: /iss}}}
  - {when: {form: {grant_type: refresh_token}}, after: gate, do: {http: {status: 503}}}
  - {when: {form: {grant_type: refresh_token}}, after: gate, do: {reply: {unset: /scope}}}`)
	tokens := u.refresh(u.logIn())
	if back := u.authorize(); back.Get("state") != "forged" || back.Has("iss") || !back.Has("code") {
		t.Errorf("the edited callback has %v", back)
	}
	for _, want := range []int{503, 200, 400} {
		if got := u.refresh(tokens); got.status != want {
			t.Errorf("a refresh gets %d %s, want %d", got.status, got.body, want)
		}
	}
}

// logInAndCall takes the Go SDK's helper through a login, with a browser that follows redirects.
func logInAndCall(t *testing.T, endpoint string) error {
	browse := func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
		page := args.URL
		for page != "" && !strings.HasPrefix(page, callback) {
			page = get(t, page).header.Get("Location")
		}
		query := must(url.Parse(page)).Query()
		return &auth.AuthorizationResult{Code: query.Get("code"), State: query.Get("state"), Iss: query.Get("iss")}, nil
	}
	handler := must(auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		AuthorizationCodeFetcher:        browse,
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{Metadata: &oauthex.ClientRegistrationMetadata{RedirectURIs: []string{callback}}},
	}))
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.StreamableClientTransport{Endpoint: endpoint, OAuthHandler: handler}, nil)
	if err != nil {
		return err
	}
	_, err = session.CallTool(t.Context(), &mcp.CallToolParams{Name: "ping"})
	return errors.Join(err, session.Close())
}

func TestARealServersOAuthWorksThroughTheProxy(t *testing.T) {
	for name, faults := range map[string]string{
		"healthy":           "",
		"a token that dies": "faults: {when: {tool: ping}, do: expire-token}",
		"no iss": `faults:
  - {when: {endpoint: server-metadata}, times: always, do: {reply: {unset: /authorization_response_iss_parameter_supported}}}
  - {when: {endpoint: authorization}, times: always, do: {reply: {unset: /iss}}}`,
	} {
		// The real server takes only tokens for its own URL, and only the redirect URIs that were registered.
		upstream := withOAuth(t, "server: {oauth: true}\n"+faults).url
		if err := logInAndCall(t, strings.Replace(serveHTTP(t, faultserver.Options{Upstream: upstream}), "127.0.0.1", "localhost", 1)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheProxyHidesNoFaultOfARealServersOAuth(t *testing.T) {
	for name, fault := range map[string]string{
		"another resource": `{endpoint: resource-metadata}, do: {reply: {set: {/resource: "http://127.0.0.1:9/mcp"}}}`,
		"another issuer":   `{endpoint: server-metadata}, do: {reply: {set: {/issuer: "${issuer}/other"}}}`,
		"a wrong iss":      `{endpoint: authorization}, do: {reply: {set: {/iss: "${issuer}/other"}}}`,
	} {
		upstream := withOAuth(t, "server: {oauth: true}\nfaults: {times: always, when: "+fault+"}").url
		if logInAndCall(t, serveHTTP(t, faultserver.Options{Upstream: upstream})) == nil {
			t.Errorf("with %s, the login succeeded", name)
		}
	}
}

func TestTheEmbeddedServersTokensStayWithTheProxy(t *testing.T) {
	var seen sync.Map
	upstream := serveHTTP(t, faultserver.Options{Observe: func(e results.Event) { seen.Store(e.Headers["Authorization"], true) }})
	if err := logInAndCall(t, serveHTTP(t, faultserver.Options{Upstream: upstream, OAuth: true})); err != nil {
		t.Fatal(err)
	}
	for header := range seen.Range {
		if header != "" {
			t.Errorf("the real server got %v", header)
		}
	}
}
