version: 2
project_name: mcp-matrix

builds:
  - main: ./cmd/mcp-matrix
    env: [CGO_ENABLED=0]
    goos: [linux, darwin]
    goarch: [amd64, arm64]
    ldflags: [-s -w]
    # No archive holds a path of the machine that built it.
    flags: [-trimpath]
    mod_timestamp: "{{ .CommitTimestamp }}"
    no_unique_dist_dir: true
    binary: "{{ .Os }}-{{ .Arch }}/mcp-matrix"

archives:
  - name_template: "mcp-matrix_{{ .Version }}_{{ .Os }}_{{ .Arch }}"
    strip_binary_directory: true
    files:
      - LICENSE
      - README.md
      - docs/*.md
      # Containers run a Linux build, and an engine's architecture need not be this machine's.
      - {src: dist/linux-amd64/mcp-matrix, dst: mcp-matrix-worker-linux-amd64}
      - {src: dist/linux-arm64/mcp-matrix, dst: mcp-matrix-worker-linux-arm64}

checksum:
  name_template: checksums.txt

snapshot:
  version_template: "{{ .Env.VERSION }}"

changelog:
  disable: true
