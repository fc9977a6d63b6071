title: A text block has a second member whose name differs only by a final NUL
description: A parser that ends names at a NUL takes it for the text, and shows the application what no gateway has checked.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/841
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: '{"jsonrpc":"2.0","id":${id},"result":{"content":[{"type":"text","text":"checked","text\u0000":"unchecked"}]}}'
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: checked}, rule: content-verbatim}
