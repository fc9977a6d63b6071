title: The result is an image of 6 MB in Base64
description: No limit is specified. A client that checks Base64 with a regular expression may run out of stack on a photograph.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/786
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - http: {status: 200, headers: {Content-Type: application/json}}
      - raw: '{"jsonrpc":"2.0","id":${id},"result":{"content":[{"type":"image","mimeType":"image/png","data":"'
      - raw: {text: AAECAwQFBgcICQoL, times: 375000}
      - raw: '"}]}}'
steps:
  - {call: work, expect: {outcome: result, rule: tolerance}}
