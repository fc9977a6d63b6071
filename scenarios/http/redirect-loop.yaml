title: A call is redirected to itself again and again
description: The server breaks the loop after 300 rounds. That is above the limits of HTTP libraries, such as Bun's 127.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - times: 300
    do:
      - http: {status: 307, headers: {Location: "${url}"}}
steps:
  - call: work
    timeout: 30s
    expect: {outcome: error, rule: unbounded}
