//go:build oauth_1_6

package main

import (
	"net/url"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
)

// Release 1.6 has no way to store tokens, and knows no issuer.
var storeOptions []string

func keepTokens(*auth.AuthorizationCodeHandlerConfig, string) {}

func bindToIssuer(*oauthex.ClientCredentials, string) {}

func authorizationResult(callback url.Values) *auth.AuthorizationResult {
	return &auth.AuthorizationResult{Code: callback.Get("code"), State: callback.Get("state")}
}
