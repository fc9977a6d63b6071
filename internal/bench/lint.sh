#!/bin/sh
# Checks the peer's TypeScript client with the adapter's tools and settings.
set -eu

here=$(dirname "$0")
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
for file in lint.sh package.json tsconfig.json eslint.config.mjs; do
  cp "$here/../../adapters/typescript/$file" "$copy"
done
cp "$here/clients/typescript/client.mjs" "$copy"
sh "$copy/lint.sh"
