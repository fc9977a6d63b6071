#!/bin/sh
# Publishes the harness to out/, against a release of the SDK or a working copy.
set -eu
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1

SDK_PROJECT=
if [ -n "${SDK_SOURCE:-}" ]; then
  SDK_PROJECT=$SDK_SOURCE/src/ModelContextProtocol.Core/ModelContextProtocol.Core.csproj
  if [ ! -f "$SDK_PROJECT" ]; then
    echo "not the root of the C# SDK: it has no src/ModelContextProtocol.Core/ModelContextProtocol.Core.csproj" >&2
    exit 1
  fi
  # The SDK's nuget.config maps every package to the public feed, which would shut out the feeds that were asked for.
  [ -z "${RestoreSources:-}" ] || rm -f "$SDK_SOURCE/nuget.config"
  # Each other target framework would need packages of its own. Set on the command line, this would reach the analyzers too.
  project=$(sed 's|<TargetFrameworks>[^<]*</TargetFrameworks>|<TargetFramework>net10.0</TargetFramework>|' "$SDK_PROJECT")
  rm "$SDK_PROJECT"
  printf '%s\n' "$project" >"$SDK_PROJECT"
  SDK_VERSION=$(dotnet msbuild "$SDK_PROJECT" -getProperty:Version -nodeReuse:false | tr -d '\r')
fi
export SDK_PROJECT SDK_VERSION

# A direct reference wins over the SDK's own; NU1605 would refuse one that is older.
{
  echo '<Project><ItemGroup>'
  printf '%s\n' "${SDK_WITH:-}" | while read -r name version; do
    case $name$version in
      '') ;;
      *[!A-Za-z0-9._+-]*) echo "not a NuGet package and version: $name $version" >&2; exit 1 ;;
      *) echo "<PackageReference Include=\"$name\" Version=\"[$version]\" NoWarn=\"NU1605\" />" ;;
    esac
  done
  echo '</ItemGroup></Project>'
} >with.props

# Old releases are built on purpose, so advisories and newer compilers' warnings must not stop them.
# The checks for AOT would need one more package.
dotnet publish harness.csproj --configuration Release --output out --disable-build-servers --verbosity quiet \
  -p:NuGetAudit=false -p:TreatWarningsAsErrors=false -p:RunAnalyzers=false -p:IsAotCompatible=false

tr -d '\r' <out/harness.deps.json |
  sed -n '/^  "libraries"/,$s|^    "\([^"/]*\)/\([^"]*\)": {$|\1 \2|p' | grep -v '^harness ' >out/dependencies
sed -n 's/^ModelContextProtocol\.Core //p' out/dependencies >out/version
