format: 1
name: java
title: Java SDK
package: io.modelcontextprotocol.sdk:mcp
repository: https://github.com/modelcontextprotocol/java-sdk
version: 2.2.0
floor: 1.0.0
default: false
toolchain:
  programs: [java, javac, jar, mvn]
  version: [java, --version]
  minimum: "17"
  cure: install a JDK, 17 or newer, from https://adoptium.net and Maven from https://maven.apache.org
build: [sh, build.sh]
versions: [sh, versions.sh]
run:
  - java
  # A harness is short-lived and mostly waits: start quickly and stay small.
  - -XX:TieredStopAtLevel=1
  - -XX:+UseSerialGC
  - -XX:-UsePerfData
  - -Xms32m
  - -XX:SharedArchiveFile=classes.jsa
  # The JVM's own warnings would go to stdout.
  - -Xlog:disable
  # The default since Java 18. On 17 the machine's locale would decide how the SDK reads a stdio server.
  - -Dfile.encoding=UTF-8
  - -classpath
  - lib/*
  - harness.Harness
env:
  # The JVM takes the encoding of paths and commands from the locale.
  LC_ALL: C.UTF-8
