#!/bin/sh
# Runs rustfmt and clippy on a copy of the harness, against the pinned SDK.
# Set BUILD_CACHE to the adapter's build cache to reuse the dependencies compiled there.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$here/." "$copy"
cd "$copy"

cargo fmt --check
features=$(SDK_VERSION=$(sed -n 's/^version: //p' adapter.yaml) SDK_SOURCE='' SDK_WITH='' sh resolve.sh)
# `cargo clippy` would compile every dependency again, in check mode. This runs the same lints on top of a build.
RUSTC_WORKSPACE_WRAPPER=clippy-driver cargo rustc --quiet --target-dir "${BUILD_CACHE:-$copy}/target" \
	--features "$features" -- -D warnings
