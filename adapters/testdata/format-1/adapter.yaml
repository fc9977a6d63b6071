# Every key of format 1. Later releases must still load and build this folder as it is.
format: 1
name: sample
title: Sample SDK
package: sample-sdk
repository: https://example.com/sample-sdk
version: 1.2.0
floor: 1.0.0
default: false
base: go
toolchain:
  programs: [sample-compiler]
  version: [sample-compiler, --version]
  cure: install the sample compiler
build: [sh, build.sh]
versions: [sh, versions.sh]
run: [sh, harness.sh]
env:
  GREETING: hello
