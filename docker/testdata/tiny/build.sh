#!/bin/sh
set -eu
umask 077
case $SDK_VERSION in
  2.0.0 | 3.0.0) echo "the compiler's complaint" >&2 && exit 1 ;;
  4.0.0) exec node -e 'require("net").connect(process.env.TEST_PORT, "127.0.0.1")' ;;
esac
mkdir out
if [ -n "$SDK_SOURCE" ]; then cp "$SDK_SOURCE/VERSION" out/version; else echo "$SDK_VERSION" >out/version; fi
echo "$SDK_WITH" >out/dependencies
if [ -n "${TOKEN:-}" ]; then
  echo "lengths ${#TOKEN}.$(wc -c </root/.netrc).$(wc -c </feed/a/package)" >>out/dependencies
fi
if [ "$SDK_VERSION" = 5.0.0 ]; then echo 1.0.0 >out/version; fi
