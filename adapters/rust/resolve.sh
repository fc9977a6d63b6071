#!/bin/sh
# Adds the wanted rmcp to Cargo.toml, resolves it, and prints the harness's features that fit it.
set -eu

# The default features are the server's. Without them no sibling crate, such as rmcp-macros, has to match the release.
add_sdk() {
	cargo add --quiet --no-default-features \
		--features auth,base64,client,transport-child-process,transport-streamable-http-client-reqwest "$@"
}

if [ -n "${SDK_SOURCE:-}" ]; then
	manifest=$(find "$SDK_SOURCE" -name target -prune -o -name Cargo.toml \
		-exec grep -lE '^name *= *"rmcp"' {} + | head -n 1)
	if [ -z "$manifest" ]; then
		echo "the source holds no crate named rmcp" >&2
		exit 1
	fi
	# Cargo goes by file times, and the shared target folder may hold a later build from this path.
	find "$(dirname "$manifest")" -name '*.rs' -exec touch {} +
	add_sdk rmcp --path "$(dirname "$manifest")"
else
	add_sdk "rmcp@=$SDK_VERSION"
fi

cargo generate-lockfile --quiet
printf '%s\n' "${SDK_WITH:-}" | while read -r name version; do
	[ -z "$name" ] || cargo update --quiet --precise "$version" -- "$name"
done

host=$(rustc -vV | sed -n 's/^host: //p')
cargo metadata --quiet --format-version 1 --filter-platform "$host" >metadata.json
source=$(tr '{' '\n' <metadata.json | sed -n 's/.*"name":"rmcp","src_path":"\([^"]*\)lib\.rs".*/\1/p')

feature_if() {
	if grep -rqE "$2" "$source"; then printf '%s,' "$1"; fi
}
feature_if auth-request 'pub fn with_challenge'
feature_if cancel-on-drop 'fn send_request_cancel_on_drop'
feature_if discover 'pub enum ClientLifecycleMode'
feature_if elicit-names 'pub enum ElicitRequestParams'
feature_if expected-issuer 'pub fn set_expected_issuer'
feature_if fallback-error 'LegacyFallbackFailed \{'
feature_if oauth 'fn handle_callback_url'
feature_if status-error 'pub struct HttpStatusError'
