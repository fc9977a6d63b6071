title: The server process exits on its first message
description: A missing setting does this. Connecting should fail at once, not at its deadline.
transports: [stdio]
checks: all
faults:
  - when: {kind: request}
    times: always
    do:
      - raw: {text: "API_KEY is not set\n", stream: stderr}
      - close: drop
steps:
  - {connect: true, expect: {outcome: error, rule: prompt-failure}}
