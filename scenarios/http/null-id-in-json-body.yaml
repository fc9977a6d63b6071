title: A call gets HTTP 200 with a JSON body that is an error with a null id
description: The body can only be the answer to this POST, and nothing else will come.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2056
transports: [http]
checks: all
server: {replies: json}
faults:
  - do:
      - send: {jsonrpc: "2.0", id: null, error: {code: -32600, message: Invalid Request}}
steps:
  - {call: work, timeout: 1s, expect: {outcome: error, rule: prompt-failure}}
