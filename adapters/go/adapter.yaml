format: 1
name: go
title: Go SDK
package: github.com/modelcontextprotocol/go-sdk
repository: https://github.com/modelcontextprotocol/go-sdk
version: 1.9.1
floor: 1.2.0
default: true
toolchain:
  programs: [go]
  version: [go, env, GOVERSION]
  # From this release on, Go fetches the toolchain that the SDK asks for.
  minimum: "1.21"
  cure: install Go 1.26 or newer from https://go.dev/dl/
build: [sh, build.sh]
versions: [sh, versions.sh]
run: [./harness]
