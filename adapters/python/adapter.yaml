format: 1
name: python
title: Python SDK
package: mcp
repository: https://github.com/modelcontextprotocol/python-sdk
version: 2.4.1
floor: 1.10.0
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
harnessNotes:
  - Only call_tool gets the deadline as the SDK's own timeout. The harness bounds connecting and every other request
    with asyncio.timeout.
  - When the SDK reports a failure by cancelling the task that holds the client, the harness cancels the calls in flight
    and gives them that cause, as if they had run inside the client's block.
  - To send extra headers with 2.x, the harness builds the HTTP client with create_mcp_http_client, from the SDK's
    private module mcp.shared._httpx_utils.
  - With 2.x the harness pings through the client's session, to avoid the deprecation warning of Client.send_ping.
  - For OAuth the harness uses OAuthApp where the release has it, and else OAuthClientProvider. With the latter it stores
    the tokens itself, and fails a login whose callback holds an error.
