format: 1
name: langgraph
title: LangGraph
package: langgraph
repository: https://github.com/langchain-ai/langgraph
version: 1.3.6
floor: 1.3.0
default: false
base: python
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
  # FastMCP then logs through the root logger, which names the client, instead of to stderr.
  FASTMCP_LOG_ENABLED: "false"
  # Outranks every other variable that could turn tracing on.
  LANGSMITH_TRACING_V2: "false"
