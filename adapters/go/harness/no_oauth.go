//go:build no_oauth

package main

import "github.com/modelcontextprotocol/go-sdk/mcp"

// Before 1.6 the SDK's OAuth helpers are missing, or change from release to release.
var oauthOptions []string

func (*client) setOAuth(*mcp.StreamableClientTransport) error { return nil }
