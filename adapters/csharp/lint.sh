#!/bin/sh
# Checks format, analyzers and nullability in a temporary copy, against the floor and the pinned release.
set -eu
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 MSBUILDDISABLENODEREUSE=1
export AnalysisLevel=latest-recommended TreatWarningsAsErrors=true NuGetAudit=false

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$(dirname "$0")/." "$copy"
cd "$copy"

for key in floor version; do
  SDK_VERSION=$(sed -n "s/^$key: //p" adapter.yaml)
  export SDK_VERSION
  dotnet build harness.csproj --disable-build-servers --verbosity quiet
done
dotnet format harness.csproj --no-restore --verify-no-changes
