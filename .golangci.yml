version: "2"
linters:
  enable: [bodyclose, errorlint, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    staticcheck:
      checks: [all]
  exclusions:
    rules:
      # A harness must reach what 2026-07-28 has retired, such as roots and ping, and the SDKs mark those APIs deprecated.
      - path: (adapters/go/harness|examples/mcp-go)/
        linters: [staticcheck]
        text: SEP-257[57]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/mcpmatrix/mcp-matrix]
