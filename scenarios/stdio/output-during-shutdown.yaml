title: The server sends log messages after its stdin has ended, and then exits
description: The client has stopped listening by then. Its close should still succeed.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2773
transports: [stdio]
revisions: [2025-11-25]
checks: all
server: {ignore: [stdin-eof]}
faults:
  - do:
      - reply
      - wait: {for: {process: stdin-eof}, max: 3s}
      - repeat:
          times: 3
          do:
            - send: {jsonrpc: "2.0", method: notifications/message, params: {level: info, data: shutting down}}
      - close
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
  - {close: true, expect: {outcome: result, rule: prompt-close}}
