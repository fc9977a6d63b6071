//go:build !no_oauth

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/auth/extauth"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
)

const redirectURL = "http://localhost:8090/callback"

var oauthOptions = append([]string{"auth", "client-credentials", "preregistered", "metadata-document"}, storeOptions...)

func (c *client) setOAuth(transport *mcp.StreamableClientTransport) (err error) {
	switch {
	case c.options.ClientCredentials != nil:
		config := &extauth.ClientCredentialsHandlerConfig{Credentials: credentials(c.options.ClientCredentials)}
		transport.OAuthHandler, err = extauth.NewClientCredentialsHandler(config)
	case c.options.Auth != "":
		transport.OAuthHandler, err = auth.NewAuthorizationCodeHandler(c.codeFlow())
	}
	return err
}

func credentials(known *knownClient) *oauthex.ClientCredentials {
	given := &oauthex.ClientCredentials{ClientID: known.ID, ClientSecretAuth: &oauthex.ClientSecretAuth{ClientSecret: known.Secret}}
	bindToIssuer(given, known.Issuer)
	return given
}

func (c *client) codeFlow() *auth.AuthorizationCodeHandlerConfig {
	config := &auth.AuthorizationCodeHandlerConfig{
		RedirectURL:              redirectURL,
		AuthorizationCodeFetcher: c.logIn,
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{Metadata: &oauthex.ClientRegistrationMetadata{
			ClientName: "mcp-matrix", RedirectURIs: []string{redirectURL}, GrantTypes: []string{"authorization_code", "refresh_token"},
		}},
	}
	if known := c.options.Preregistered; known != nil {
		config.PreregisteredClient = credentials(known)
	}
	if document := c.options.MetadataDocument; document != "" {
		config.ClientIDMetadataDocumentConfig = &auth.ClientIDMetadataDocumentConfig{URL: document}
	}
	keepTokens(config, c.options.TokenStore)
	return config
}

func (c *client) logIn(ctx context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
	callback, err := c.browse(ctx, args.URL)
	if err != nil {
		return nil, err
	}
	// The SDK has no place for an error from the callback.
	if query := callback.Query(); query.Has("error") {
		return nil, errors.New("the login ended with " + query.Get("error"))
	}
	return authorizationResult(callback.Query()), nil
}

// browse stands for the user's browser, and returns where the login page sends it.
func (c *client) browse(ctx context.Context, address string) (*url.URL, error) {
	c.notify("browser/open", object{"url": address})
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		return nil, errors.New("the browser opens only pages on the loopback")
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, err
	}
	request.Close = true
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	callback, err := response.Location()
	if err != nil {
		return nil, fmt.Errorf("the login page answered %s", response.Status)
	}
	return callback, nil
}
