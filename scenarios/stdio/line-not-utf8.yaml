title: A line that is not UTF-8 comes before the reply
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/2456
transports: [stdio]
checks: all
faults:
  - do:
      - raw: {hex: 636166e9fffe0a}
      - reply
steps:
  - call: work
    timeout: 2s
    expect: {outcome: result, rule: garbage}
