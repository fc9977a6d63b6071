package ruletest

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var challengeParameter = regexp.MustCompile(`(\w+)="([^"]*)"`)

func parseChallenge(header string) map[string]string {
	parameters := map[string]string{}
	for _, found := range challengeParameter.FindAllStringSubmatch(header, -1) {
		parameters[found[1]] = found[2]
	}
	return parameters
}

// discover returns the metadata of the resource, and that of its authorization server.
func (a *authorizer) discover(ctx context.Context, challenge map[string]string) (resource, server object, err error) {
	own, _ := url.Parse(a.url)
	origin := "http://" + own.Host
	places := []string{origin + "/.well-known/oauth-protected-resource" + own.Path, origin + "/.well-known/oauth-protected-resource"}
	if named := challenge["resource_metadata"]; named != "" && !a.breaks("resource-discovery") {
		places = []string{named}
	}
	if resource, err = a.firstDocument(ctx, places); err != nil {
		return nil, nil, err
	}
	issuers := at[[]any](resource, "authorization_servers")
	if a.breaks(trustsMetadata) {
		a.resource = at[string](resource, "resource")
	}
	if !slices.Contains([]string{cmp.Or(a.resource, a.url), origin}, at[string](resource, "resource")) || len(issuers) == 0 {
		return nil, nil, errors.New("the metadata is not that of this resource")
	}
	issuer, err := url.Parse(at[string](issuers[0]))
	if err != nil {
		return nil, nil, err
	}
	root := "http://" + issuer.Host + "/.well-known/"
	places = []string{root + "oauth-authorization-server" + issuer.Path, root + "openid-configuration" + issuer.Path, issuer.String() + "/.well-known/openid-configuration"}
	if a.breaks("issuer-discovery") {
		places = places[:1]
	}
	server, err = a.firstDocument(ctx, places)
	switch {
	case err != nil:
	case server["issuer"] != issuer.String() && !a.breaks("metadata-issuer"):
		err = errors.New("the metadata is that of another issuer")
	case !slices.Contains(at[[]any](server, "code_challenge_methods_supported"), "S256") && !a.breaks("pkce-support") && !a.breaks(trustsMetadata):
		err = errors.New("the server has no PKCE")
	}
	return resource, server, err
}

func (a *authorizer) firstDocument(ctx context.Context, places []string) (doc object, err error) {
	for _, place := range places {
		if doc, err = a.fetch(ctx, place, "", ""); err == nil {
			break
		}
	}
	return doc, err
}

// fetch posts a body if it has a type, and reads the JSON object in the response.
func (a *authorizer) fetch(ctx context.Context, address, kind, body string) (doc object, err error) {
	response, err := a.ask(ctx, address, kind, body)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	err = json.NewDecoder(response.Body).Decode(&doc)
	if response.StatusCode >= http.StatusMultipleChoices || doc["error"] != nil {
		return doc, fmt.Errorf("%s: %v", response.Status, doc["error"])
	}
	return doc, err
}

func (a *authorizer) ask(ctx context.Context, address, kind, body string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, map[bool]string{true: http.MethodGet, false: http.MethodPost}[kind == ""], address, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", kind)
	request.Close = true
	return a.next.RoundTrip(request)
}

// identify gets the client an id at an authorization server.
func (a *authorizer) identify(ctx context.Context, server object) error {
	if a.issuer == server["issuer"] || (a.issuer != "" && a.breaks("issuer-binding")) {
		return nil
	}
	known, document := at[object](a.options, "preregistered"), at[string](a.options, "metadata-document")
	switch {
	case known != nil && known["issuer"] != server["issuer"]:
		return errors.New("the credentials are for another issuer")
	case known != nil && !a.breaks("preregistration"):
		a.id, a.secret = at[string](known, "id"), at[string](known, "secret")
	case document != "" && server["client_id_metadata_document_supported"] == true && !a.breaks("metadata-document"):
		a.id = document
	default:
		if err := a.register(ctx, server); err != nil && !a.breaks("client-id-first") {
			return err
		}
	}
	a.issuer, a.refreshToken = at[string](server, "issuer"), ""
	return nil
}

func (a *authorizer) register(ctx context.Context, server object) error {
	metadata := object{"redirect_uris": []string{redirectURI}, "application_type": "native", "grant_types": []string{"authorization_code", "refresh_token"}}
	switch a.broken {
	case "register-redirect":
		delete(metadata, "redirect_uris")
	case "application-type":
		delete(metadata, "application_type")
	case "registration-details":
		metadata["application_type"] = "web"
	}
	body, _ := json.Marshal(metadata)
	registered, err := a.fetch(ctx, at[string](server, "registration_endpoint"), "application/json", string(body))
	a.id, a.secret = at[string](registered, "client_id"), at[string](registered, "client_secret")
	return err
}
