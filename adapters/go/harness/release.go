//go:build !sdk_1_0 && !sdk_1_2 && !sdk_1_3

package main

import (
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// From 1.7 on, the SDK probes for 2026-07-28 by default.
const speaksDiscover = true

func setLogger(options *mcp.ClientOptions, logger *slog.Logger) { options.Logger = logger }
