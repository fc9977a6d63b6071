#!/bin/sh
# Builds the harness against one version of the SDK. All builds share a target folder, so only rmcp is compiled anew.
set -eu

features=$(sh resolve.sh)
cargo install --debug --locked --no-track --path . --root installed \
	--target-dir "$BUILD_CACHE/target" --features "$features"

mkdir -p out
mv installed/bin/* out/
cargo tree --quiet --edges normal,no-proc-macro --prefix none >packages
awk '$1 != "harness" { print $1, substr($2, 2) }' packages | sort -u >out/dependencies
sed -n 's/^rmcp //p' out/dependencies >out/version
