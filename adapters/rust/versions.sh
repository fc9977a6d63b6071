#!/bin/sh
# Prints every published version of the SDK that is not yanked.
# Cargo has no command for that. Resolving the crate makes it fetch the list, by its own settings, into its index cache.
set -eu

probe=$(mktemp -d)
trap 'rm -rf "$probe"' EXIT
cat >"$probe/Cargo.toml" <<'TOML'
package = { name = "probe", edition = "2024" }
lib = { path = "lib.rs" }
dependencies = { rmcp = { version = "*", default-features = false } }
workspace = {}
TOML
cargo generate-lockfile --quiet --manifest-path "$probe/Cargo.toml"

cat "${CARGO_HOME:-$HOME/.cargo}"/registry/index/*/.cache/rm/cp/rmcp >"$probe/index"
tr '\0' '\n' <"$probe/index" | LC_ALL=C sed -n '/"yanked": *true/d; s/.*"vers": *"\([^"]*\)".*/\1/p' | sort -u
