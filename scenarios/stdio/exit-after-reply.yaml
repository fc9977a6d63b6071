title: The server process answers and exits at once
description: The reply is still in the pipe when the process ends, and should not be lost to that news.
transports: [stdio]
faults:
  - do:
      - reply
      - close: clean
steps:
  - call: work
    timeout: 3s
    expect: {outcome: result, rule: tolerance}
recovery: {expect: [reconnected, new-client], rule: recovery}
