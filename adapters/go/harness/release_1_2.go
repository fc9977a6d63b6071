//go:build sdk_1_0 || sdk_1_2

package main

import (
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Releases up to 1.2 have neither 2026-07-28 nor a logger for clients.
const speaksDiscover = false

func setLogger(*mcp.ClientOptions, *slog.Logger) {}
