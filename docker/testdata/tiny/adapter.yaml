# Builds in no time, and has no harness. It is for tests of images.
format: 1
name: tiny
version: 1.0.0
toolchain:
  programs: [node]
  version: [sh, -c, "echo \"it's version 1\" >&2"]
build: [sh, build.sh]
versions: [printf, '%s\n', 1.1.0, 1.0.0, 3.0.0, 4.0.0, 5.0.0, 5.1.0, 6.0.0-rc.1]
run: ["false"]
