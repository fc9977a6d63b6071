format: 1
name: rust
title: Rust SDK
package: rmcp
repository: https://github.com/modelcontextprotocol/rust-sdk
version: 3.16.0
floor: 1.1.0
default: true
toolchain:
  programs: [cargo, rustc]
  version: [rustc, --version]
  minimum: "1.88"
  cure: install Rust 1.88 or newer from https://rustup.rs/
build: [sh, build.sh]
versions: [sh, versions.sh]
run: [./harness]
