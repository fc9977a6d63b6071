#!/bin/sh
# Leaves the harness and the SDK's jars in out/lib, for a release of the SDK or a working copy.
set -eu
# The JVM takes the encoding of paths from the locale.
export LC_ALL=C.UTF-8
export MAVEN_OPTS="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC ${MAVEN_OPTS:-}"

maven() { mvn --batch-mode --quiet "$@"; }

# Writes the pom into the folder $1. A direct dependency wins over the SDK's own.
write_pom() {
  printf '%s\n' "${SDK_WITH:-}" | while read -r name version; do
    [ -n "$name" ] || continue
    if ! echo "$name $version" | grep -Eq '^[A-Za-z0-9._-]+:[A-Za-z0-9._-]+ [A-Za-z0-9._+-]+$'; then
      echo "not a Maven GROUP:ARTIFACT and version: $name $version" >&2
      exit 1
    fi
    echo "<dependency><groupId>${name%:*}</groupId><artifactId>${name#*:}</artifactId><version>$version</version></dependency>"
  done >forced.xml
  mkdir -p "$1"
  sed '/<!-- SDK_WITH -->/r forced.xml' pom.xml >"$1/pom.xml"
}

# One reactor holds the working copy and the harness, so nothing is installed in the user's repository.
collect_from_source() {
  if [ ! -f "$SDK_SOURCE/mcp/pom.xml" ]; then
    echo "not the root of the Java SDK: it has no mcp/pom.xml" >&2
    exit 1
  fi
  project=$SDK_SOURCE/mcp-matrix/harness
  write_pom "$project"
  echo '<project><modelVersion>4.0.0</modelVersion>
    <groupId>mcp-matrix</groupId><artifactId>reactor</artifactId><version>0</version><packaging>pom</packaging>
    <modules><module>..</module><module>harness</module></modules></project>' >"$project/../pom.xml"
  maven --file "$SDK_SOURCE/pom.xml" --non-recursive org.apache.maven.plugins:maven-help-plugin:3.5.1:evaluate \
    -Dexpression=project.version -Doutput="$PWD/declared"
  maven --file "$SDK_SOURCE/mcp-matrix/pom.xml" --projects harness --also-make package -Dsdk.version="$(cat declared)" \
    -Dmaven.test.skip -Dmaven.source.skip -Dspring-javaformat.skip
}

if [ -n "${SDK_SOURCE:-}" ]; then
  collect_from_source
else
  project=release
  write_pom "$project"
  maven --file "$project/pom.xml" package -Dsdk.version="$SDK_VERSION"
fi

mkdir -p out classes/META-INF/services
cp -R "$project/target/lib" out/
sed -n 's/^ *\([^: ]*:[^: ]*\):jar:\([^ ]*:\)\{0,1\}\([^: ]*\):[a-z]*.*/\1 \3/p' "$project/target/resolved" | sort >out/dependencies
sed -n 's/^io\.modelcontextprotocol\.sdk:mcp //p' out/dependencies >out/version

# Before 0.13 the SDK uses Jackson's mapper, and before 0.18 it has another way to get its own.
case $(cat out/version) in
  0.1[12].*) mapper='/import .*McpJsonDefaults/d; s/McpJsonDefaults.getMapper()/new ObjectMapper()/
    s/io.modelcontextprotocol.json.McpJsonMapper/com.fasterxml.jackson.databind.ObjectMapper/; s/McpJsonMapper/ObjectMapper/
    s/io.modelcontextprotocol.json.TypeRef/com.fasterxml.jackson.core.type.TypeReference/; s/TypeRef</TypeReference</g' ;;
  0.1[3-7].*) mapper='/import .*McpJsonDefaults/d; s/McpJsonDefaults.getMapper()/McpJsonMapper.getDefault()/' ;;
  *) mapper= ;;
esac
json=$(sed "$mapper" src/Json.java)
rm src/Json.java
printf '%s\n' "$json" >src/Json.java

# From 2.2 on, the SDK has a second client for 2026-07-28.
revisions=classes/META-INF/services/harness.Revision
echo harness.SessionRevision >"$revisions"
core=out/lib/mcp-core-$(cat out/version).jar
if [ -f "$core" ] && jar --list --file "$core" | grep -q /modern/client/; then
  echo harness.ModernRevision >>"$revisions"
else
  rm src/Modern*.java
fi

javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -classpath 'out/lib/*' -d classes src/*.java
jar --create --file out/lib/harness.jar -C classes .

# An archive of the classes that a session loads shortens every start. A JVM that cannot make or use it does without.
cd out
java -XX:ArchiveClassesAtExit=classes.jsa -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xlog:disable \
  -classpath 'lib/*' harness.Rehearsal >/dev/null || true
