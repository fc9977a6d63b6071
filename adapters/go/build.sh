#!/bin/sh
# Builds the harness against one version of the SDK. The go.mod is made here because go:embed skips a folder with one.
set -eu

sdk=github.com/modelcontextprotocol/go-sdk
export GOWORK=off

# Go source declares no version: take the checkout's nearest release tag, or 0.0.0 where it has none.
source_version() {
	tag=$(git --git-dir="$SDK_SOURCE/.git" describe --tags --abbrev=0 --match 'v1.[0-9]*.[0-9]*' 2>/dev/null) || tag=v0.0.0
	echo "${tag#v}"
}

# Names the build tag that fits the SDK in folder $1. It reads the source, as a working copy has no version.
release_tag() {
	if ! grep -q 'jsonrpc2\.WireError' "$1"/jsonrpc/*.go; then
		echo sdk_1_0
	elif ! grep -q '^	Logger  *\*slog\.Logger' "$1/mcp/client.go"; then
		echo sdk_1_2
	elif grep -q 'latestProtocolVersion *= *protocolVersion2025' "$1"/mcp/*.go; then
		echo sdk_1_3
	fi
}

# Names the build tag that fits the OAuth helpers of the SDK in folder $1.
oauth_tag() {
	if [ ! -f "$1/auth/extauth/client_credentials.go" ]; then
		echo no_oauth
	elif ! grep -q InitialTokenSource "$1/auth/authorization_code.go"; then
		echo oauth_1_6
	fi
}

go mod init mcp-matrix-harness
if [ -n "${SDK_SOURCE:-}" ]; then
	# A link keeps the path's own characters, such as @, out of go.mod.
	ln -s "$SDK_SOURCE" sdk
	go mod edit -require="$sdk@v$(source_version)" -replace="$sdk=./sdk"
else
	go mod edit -require="$sdk@v$SDK_VERSION"
fi
printf '%s\n' "${SDK_WITH:-}" | while read -r name version; do
	# Only a replacement can go below the version that the SDK asks for.
	[ -z "$name" ] || go mod edit -replace="$name=$name@v${version#v}"
done

# Of these commands only `go get` moves to a newer Go when the SDK asks for one, where GOTOOLCHAIN allows it.
installed=$(go env GOVERSION)
# It would also move to a newer SDK, for packages that only the OAuth files import.
mkdir aside
mv harness/oauth*.go aside/
go get ./harness
mv aside/* harness/
used=$(go env GOVERSION)

folder=$(go list -mod=mod -f '{{.Module.Dir}}' "$sdk/mcp")
tag=$(release_tag "$folder"),$(oauth_tag "$folder")
mkdir -p out
go build -mod=mod -buildvcs=false -tags="$tag" -o out/ ./harness

go list -mod=mod -m -f '{{slice .Version 1}}' "$sdk" >out/version
go list -mod=mod -deps -tags="$tag" -f '{{with .Module}}{{if not .Main}}
{{- .Path}} {{slice (or (and .Replace .Replace.Version) .Version) 1}}{{end}}{{end}}' ./harness >packages
[ "$used" = "$installed" ] || echo "go ${used#go}" >>packages
sort -u packages >out/dependencies
