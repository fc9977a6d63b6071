format: 1
name: python
title: Python SDK
package: mcp
repository: https://github.com/modelcontextprotocol/python-sdk
version: 2.4.1
floor: 1.23.0
default: true
toolchain:
  programs: [python3]
  version: [python3, --version]
  minimum: "3.11"
  cure: install Python 3.11 or newer, with venv and pip, from https://www.python.org/downloads/
build: [sh, build.sh]
versions: [sh, versions.sh]
run: [./venv/bin/python, -E, harness/main.py]
env:
  # Cells use plain HTTP, and loading a bundle of certificates would cost each new client 30 ms.
  SSL_CERT_FILE: ""
  SSL_CERT_DIR: .
