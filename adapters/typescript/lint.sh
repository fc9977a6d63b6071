#!/bin/sh
# Runs tsc and eslint on a copy of this folder, against both majors of the SDK.
set -eu

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$(dirname "$0")/." "$copy"
cd "$copy"
npm install --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error
npm exec -- tsc
npm exec -- eslint --max-warnings 0
