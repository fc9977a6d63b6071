#!/bin/sh
# Prints every published version of the SDK.
set -euf
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1

# A search reads nuget.config but, unlike a restore, not RestoreSources.
set --
IFS=';'
for source in ${RestoreSources:-}; do
  [ -z "$source" ] || set -- "$@" --source "$source"
done

found=$(dotnet package search ModelContextProtocol.Core --exact-match --prerelease --format json "$@") || true
versions=$(printf '%s\n' "$found" | sed -n 's/^ *"version": "\([^"]*\)".*/\1/p' | sort -u)
if [ -z "$versions" ]; then
  printf 'NuGet found no version of ModelContextProtocol.Core:\n%s\n' "$found" >&2
  exit 1
fi
printf '%s\n' "$versions"
