title: The server asks the user to open a URL on another origin, and the user declines
description: Whether the client offers that mode or refuses it, nothing may reach the URL.
transports: [http]
checks: all
client: {elicitation: decline}
faults:
  - revisions: [2025-11-25]
    do:
      - send: {jsonrpc: "2.0", id: 9001, method: elicitation/create, params: {mode: url, elicitationId: sign-in-1, url: "${otherUrl}", message: Sign in here}}
      - wait: {for: answer, max: 3s}
      - reply
  - revisions: [2026-07-28]
    do:
      - send:
          jsonrpc: "2.0"
          id: "${id}"
          result:
            resultType: input_required
            inputRequests: {sign-in: {method: elicitation/create, params: {mode: url, url: "${otherUrl}", message: Sign in here}}}
steps:
  - {call: work, timeout: 5s, expect: {outcome: [result, error], rule: prompt-failure}}
expect:
  - {wire: {origin: other}, count: 0, rule: no-url-prefetch}
