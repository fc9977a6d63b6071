title: Valid JSON that is no JSON-RPC message comes before the reply
description: A structured log line on the wrong stream looks like this.
faults:
  - do:
      - send: {level: info, msg: handling request}
      - reply
steps:
  - call: work
    timeout: 1s
    expect: {outcome: result, rule: garbage}
