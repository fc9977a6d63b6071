//go:build sdk_1_3

package main

import (
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// Releases 1.3 to 1.6 have a logger, but no 2026-07-28.
const speaksDiscover = false

func setLogger(options *mcp.ClientOptions, logger *slog.Logger) { options.Logger = logger }
