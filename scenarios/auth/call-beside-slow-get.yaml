title: With OAuth, a call is made while the standalone GET has no response head
description: A helper that holds its lock until a response arrives makes the call wait for the GET.
references:
  - https://github.com/modelcontextprotocol/python-sdk/issues/3209
transports: [http]
revisions: [2025-11-25]
checks: all
server: {get-stream: true}
client: {auth: oauth}
requires: get-stream
faults:
  - when: {resume: false, headers: {Mcp-Session-Id: session-1}}
    do:
      - wait: {for: {tool: work}, max: 4s}
      - reply
steps:
  - wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}}
  - {call: work, timeout: 2s, expect: {outcome: result, rule: call-isolation}}
