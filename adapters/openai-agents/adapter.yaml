format: 1
name: openai-agents
title: OpenAI Agents SDK
package: openai-agents
repository: https://github.com/openai/openai-agents-python
version: 0.28.0
floor: 0.28.0
default: false
base: python
builtOn: {adapter: python, package: mcp}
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
harnessNotes:
  - The framework takes its request timeout once, in a constructor. To give each call its own deadline, the harness
    writes the private field _session_read_timeout_seconds of the Python SDK's session.
  - The harness bounds connecting with asyncio.timeout.
  - When the SDK reports a failure by cancelling the task that holds the client, the harness cancels the calls in flight
    and gives them that cause, as if they had run inside the client's block.
  - The model is given a tool's error as plain text. The harness tells errors from results with a custom_data_extractor.
