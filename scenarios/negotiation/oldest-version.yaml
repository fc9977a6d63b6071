title: An HTTP server answers initialize with revision 2024-11-05
description: That revision is older than the transport, yet deployed servers name it. A client may refuse it.
references:
  - https://github.com/modelcontextprotocol/java-sdk/commit/5e035ea2
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/protocolVersion: "2024-11-05"}}
steps:
  - {connect: true, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
