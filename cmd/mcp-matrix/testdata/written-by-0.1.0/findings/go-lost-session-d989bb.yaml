title: 'At a call with progress, /error of an error reply is 1e999'
description: 'On go@1.9.1, the client cannot be used again (connection closed: calling "tools/call": sending "tools/call": failed to decode event: unmarshaling jsonrpc message: json: cannot unmarshal "1e999}" into Go struct field jsonrpc2.wireDecode.error of type jsonrpc2.WireError).'
transports: [http]
revisions: [2025-11-25]
faults:
  - when: {step: tracked, method: tools/call}
    do:
      - send: '{"jsonrpc":"2.0","id":${id},"error":1e999}'
steps:
  - {call: work, as: tracked, args: {marker: tracked}, progress: true, timeout: 1s}
recovery: {expect: [intact, reconnected], rule: recovery}
