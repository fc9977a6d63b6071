name: Tests
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true
jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      # The runner has the SDKs' toolchains, Chromium and Docker. This brings the linters.
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
          init-shell: none
      - name: Lint and test, on the runner's engine and the official images
        env:
          # Time enough for every test.
          MCP_MATRIX_CI_MINUTES: "75"
        run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: modelcontextprotocol/go-sdk
          ref: v1.9.1
          path: go-sdk
      - name: A release passes the gate against itself
        uses: ./
        with:
          adapter: go
          path: go-sdk
          against: 1.9.1
          scenarios: priming-event
