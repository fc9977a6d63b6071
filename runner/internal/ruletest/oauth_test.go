package ruletest

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/mcpmatrix/mcp-matrix/internal/lists"
)

const redirectURI = "http://localhost:8090/callback"

// authorizer gives requests a token, and gets a new one when the server refuses that.
type authorizer struct {
	*client
	url  string
	next http.RoundTripper

	renewing                  sync.Mutex
	resource                  string
	issuer, id, secret        string
	accessToken, refreshToken string
	scopes                    []string
}

func (a *authorizer) RoundTrip(request *http.Request) (*http.Response, error) {
	for tries := 1; ; tries++ {
		a.renewing.Lock()
		token := a.accessToken
		a.renewing.Unlock()
		attempt := request.Clone(request.Context())
		if request.GetBody != nil {
			attempt.Body, _ = request.GetBody()
		}
		if token != "" && (!a.breaks("bearer-token") || request.Method == http.MethodPost && request.Header.Get("Mcp-Method") != methodListen) {
			attempt.Header.Set("Authorization", "Bearer "+token)
		}
		response, err := a.next.RoundTrip(attempt)
		if err != nil {
			return nil, err
		}
		challenge := parseChallenge(response.Header.Get("WWW-Authenticate"))
		stepsUp := challenge["error"] == "insufficient_scope" && !a.breaks("step-up")
		if (response.StatusCode != http.StatusUnauthorized && !stepsUp) || (tries > 2 && (!stepsUp || !a.breaks("step-up-limit"))) {
			return response, nil
		}
		_ = response.Body.Close()
		if err := a.renew(request.Context(), token, challenge, stepsUp); err != nil {
			return nil, err
		}
	}
}

func (a *authorizer) renew(ctx context.Context, refused string, challenge map[string]string, stepsUp bool) error {
	a.renewing.Lock()
	defer a.renewing.Unlock()
	if a.accessToken != refused {
		return nil
	}
	resource, server, err := a.discover(ctx, challenge)
	if known := at[object](a.options, "client-credentials"); err == nil && known != nil {
		a.id, a.secret = at[string](known, "id"), at[string](known, "secret")
		return a.getTokens(ctx, server, url.Values{"grant_type": {"client_credentials"}, "scope": {challenge["scope"]}})
	}
	if err == nil {
		err = a.identify(ctx, server)
	}
	if err != nil {
		return err
	}
	if refused != "" && !stepsUp && (a.refreshToken != "" || a.breaks("no-refresh-assumed")) {
		err := a.getTokens(ctx, server, url.Values{"grant_type": {"refresh_token"}, "refresh_token": {a.refreshToken}})
		if err == nil || a.refreshToken == "" {
			return err
		}
	}
	a.chooseScopes(challenge, resource, server)
	return a.logIn(ctx, server)
}

func (a *authorizer) chooseScopes(challenge map[string]string, resource, server object) {
	listedBy := func(metadata object) []string {
		return lists.Map(at[[]any](metadata, "scopes_supported"), func(scope any) string { return at[string](scope) })
	}
	wanted := strings.Fields(challenge["scope"])
	if len(wanted) == 0 || a.breaks("challenge-scope") {
		wanted = listedBy(resource)
	}
	if a.breaks("scope-selection") {
		wanted = append(wanted, append(listedBy(resource), listedBy(server)...)...)
	}
	if a.breaks("scope-union") {
		a.scopes = nil
	}
	a.scopes = lists.Distinct(append(a.scopes, wanted...))
}

func (a *authorizer) logIn(ctx context.Context, server object) error {
	verifier, state := rand.Text()+rand.Text(), rand.Text()
	digest := sha256.Sum256([]byte(verifier))
	query := url.Values{
		"response_type": {"code"}, "client_id": {a.id}, "redirect_uri": {redirectURI}, "state": {state}, "scope": {strings.Join(a.scopes, " ")},
		"code_challenge": {base64.RawURLEncoding.EncodeToString(digest[:])}, "code_challenge_method": {"S256"}, "resource": {cmp.Or(a.resource, a.url)},
	}
	if a.breaks("pkce") {
		query.Set("code_challenge_method", "plain")
	}
	if methods := at[[]any](server, "code_challenge_methods_supported"); a.breaks(trustsMetadata) && len(methods) > 0 {
		query.Set("code_challenge_method", at[string](methods[0]))
	}
	response, err := a.ask(ctx, at[string](server, "authorization_endpoint")+"?"+query.Encode(), "", "")
	if err != nil {
		return err
	}
	_ = response.Body.Close()
	location, err := response.Location()
	if err != nil {
		return err
	}
	callback := location.Query()
	namesIssuer := callback.Has("iss") || server["authorization_response_iss_parameter_supported"] == true
	switch {
	case callback.Get("state") != state && !a.breaks("state-check"):
		return errors.New("the callback has another state")
	case namesIssuer && callback.Get("iss") != server["issuer"] && !a.breaks("iss-check"):
		return errors.New("the callback is from another issuer")
	case callback.Has("error"):
		return fmt.Errorf("the login ended with %s", callback.Get("error"))
	}
	return a.getTokens(ctx, server, url.Values{"grant_type": {"authorization_code"}, "code": {callback.Get("code")}, "code_verifier": {verifier}})
}

func (a *authorizer) getTokens(ctx context.Context, server object, form url.Values) error {
	form.Set("client_id", a.id)
	form.Set("client_secret", a.secret)
	if !a.breaks("resource-parameter") {
		form.Set("resource", a.url)
	}
	tokens, err := a.fetch(ctx, at[string](server, "token_endpoint"), "application/x-www-form-urlencoded", form.Encode())
	if err == nil {
		a.accessToken, a.refreshToken = at[string](tokens, "access_token"), at[string](tokens, "refresh_token")
	}
	return err
}
