//go:build !no_oauth && !oauth_1_6

package main

import (
	"context"
	"net/url"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
	"golang.org/x/oauth2"
)

var storeOptions = []string{"token-store"}

// tokenStores maps the name of a store to its stored value.
var tokenStores sync.Map

type stored struct {
	config *oauth2.Config
	token  *oauth2.Token
}

// savingSource stores each token that it hands out.
type savingSource struct {
	oauth2.TokenSource
	store  string
	config *oauth2.Config
}

func (s savingSource) Token() (*oauth2.Token, error) {
	token, err := s.TokenSource.Token()
	if err == nil {
		tokenStores.Store(s.store, stored{s.config, token})
	}
	return token, err
}

func keepTokens(config *auth.AuthorizationCodeHandlerConfig, store string) {
	if store == "" {
		return
	}
	config.NewTokenSource = func(ctx context.Context, flow *oauth2.Config, token *oauth2.Token) (oauth2.TokenSource, error) {
		return savingSource{flow.TokenSource(ctx, token), store, flow}, nil
	}
	if value, found := tokenStores.Load(store); found {
		earlier := value.(stored)
		config.InitialTokenSource = savingSource{earlier.config.TokenSource(context.Background(), earlier.token), store, earlier.config}
	}
}

func bindToIssuer(credentials *oauthex.ClientCredentials, issuer string) { credentials.Issuer = issuer }

func authorizationResult(callback url.Values) *auth.AuthorizationResult {
	return &auth.AuthorizationResult{Code: callback.Get("code"), State: callback.Get("state"), Iss: callback.Get("iss")}
}
