format: 1
name: mcp-go
title: mcp-go
package: github.com/mark3labs/mcp-go
repository: https://github.com/mark3labs/mcp-go
version: 1.10.0
floor: 1.10.0
toolchain:
  programs: [go]
  version: [go, env, GOVERSION]
  cure: install Go 1.26 or newer from https://go.dev/dl/
build: [sh, build.sh]
versions: [sh, versions.sh]
run: [./harness]
