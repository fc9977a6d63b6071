#!/bin/sh
# Prints every published version of the SDK.
set -eu

# This folder may lie inside another module, whose workspace and vendor folder must not count.
GOWORK=off go list -m -mod=readonly -versions -f '{{range .Versions}}{{slice . 1}}{{"\n"}}{{end}}' \
	github.com/modelcontextprotocol/go-sdk
