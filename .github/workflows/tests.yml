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
    timeout-minutes: 60
    # .ci/run wants Debian, root and Go, and starts a container engine of its own, which cannot store layers on an overlay.
    container:
      image: golang:1.26
      options: --privileged
      volumes: [/tmp, /var/tmp]
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Let root read the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Lint and test
        run: .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/checkout@v5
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
