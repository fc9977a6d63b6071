title: The server writes more to stderr than a pipe holds before it answers
description: If no one reads the pipe, the server blocks and the reply never comes.
transports: [stdio]
revisions: [2025-11-25]
checks: all
client: {stderr: capture}
faults:
  - do:
      - repeat:
          times: 2000
          do:
            - raw: {text: "debug: line ${i} of a log that the server writes at its most talkative level, and that nobody is going to read\n", stream: stderr}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: tolerance}
