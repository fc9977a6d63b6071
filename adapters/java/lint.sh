#!/bin/sh
# Runs Checkstyle with Google's rules, and javac with every warning as an error, in a temporary copy.
set -eu

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$(dirname "$0")/." "$copy"
cd "$copy"
mkdir -p src/main/java
mv src/*.java src/main/java

mvn --batch-mode --no-transfer-progress package org.apache.maven.plugins:maven-checkstyle-plugin:3.6.0:check \
  -Dsdk.version="$(sed -n 's/^version: //p' adapter.yaml)" \
  -Dcheckstyle.config.location=google_checks.xml -Dcheckstyle.violationSeverity=warning
# The two checks left out are about the SDK's jars, which name annotations and paths that they do not ship.
javac -Xlint:all,-classfile,-path -Werror -encoding UTF-8 -proc:none -classpath 'target/lib/*' -d classes src/main/java/*.java
