title: Valid JSON that is no JSON-RPC message comes before the reply
description: A structured log line on the wrong stream looks like this.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: {level: info, msg: handling request}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: garbage}
