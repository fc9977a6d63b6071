version: "2"
linters:
  enable: [bodyclose, errorlint, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    staticcheck:
      checks: [all]
  exclusions:
    rules:
      # The harness must reach roots, sampling and logging, and go-sdk has only deprecated APIs for them.
      - path: adapters/go/harness/
        linters: [staticcheck]
        text: SEP-2577
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/mcpmatrix/mcp-matrix]
