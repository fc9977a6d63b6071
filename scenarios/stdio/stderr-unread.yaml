title: The server writes much to a stderr that the application has piped and does not read
description: The pipe is the SDK's. If the SDK stops draining it, the server blocks and the reply never comes.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/issues/2776
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {stderr: unread}
faults:
  - do:
      - raw: {text: "debug: a line of a log that nobody is going to read\n", times: 20000, stream: stderr}
      - reply
steps:
  - {call: work, timeout: 3s, expect: {outcome: result, rule: tolerance}}
