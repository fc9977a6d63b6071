title: The server asks a client that declared only forms to open a URL
description: The SDK declares the modes, so the refusal is its job. An answer of decline means that the request reached the handler that the application wrote for forms.
transports: [http]
revisions: [2025-11-25]
checks: all
client: {elicitation: decline}
requires:
  method: initialize
  json: {/params/capabilities/elicitation/url: {absent: true}}
  as: elicitation with forms alone
faults:
  - do:
      - send:
          jsonrpc: "2.0"
          id: 9001
          method: elicitation/create
          params: {mode: url, elicitationId: sign-in-1, url: "https://sign-in.invalid/start", message: Sign in here}
      - wait: {for: answer, max: 3s}
      - reply
expect:
  - {wire: {kind: response, json: {/id: 9001, /error/code: -32602}}, rule: undeclared-elicit-mode}
