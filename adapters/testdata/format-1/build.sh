#!/bin/sh
set -eu
echo build >>"$SAMPLE_LOG"
mkdir out
if [ -n "$SDK_SOURCE" ]; then
  SDK_VERSION=$(cat "$SDK_SOURCE/VERSION")
  cp -R "$SDK_SOURCE" out/source
  echo overwritten >"$SDK_SOURCE/VERSION"
elif [ "$SDK_VERSION" = 1.5.0 ]; then
  echo "no such release" >&2
  exit 1
fi
echo "$SDK_VERSION" >out/version
{
  printf '%s\n' "sample-sdk $SDK_VERSION" 'twice 10.0.0' 'twice 9.0.0'
  echo "$SDK_WITH" | grep '^left-pad ' || echo 'left-pad 1.3.0'
} >out/dependencies
echo 'printenv GREETING' >out/harness.sh
echo "$SDK_VERSION" >>"$BUILD_CACHE/built"
cp "$BUILD_CACHE/built" out/
