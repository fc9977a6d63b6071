title: A refresh gets a gateway's page with HTTP 200 once
transports: [http]
checks: all
server: {oauth: {token-lifetime: 2s}}
client: {auth: oauth}
requires: {form: {grant_type: refresh_token}, as: a refresh}
faults:
  - {as: first-call, do: reply}
  - when: {form: {grant_type: refresh_token}}
    after: first-call
    do:
      - http: {status: 200, headers: {Content-Type: text/html}}
      - raw: <html>Maintenance</html>
steps:
  - {wait: {for: {resume: false, headers: {Mcp-Session-Id: session-1}}, max: 2s}, revisions: [2025-11-25]}
  - list: tools # Some SDKs would list after the first call, and meet the fault there.
  - {call: work, as: first}
  - wait: 2100ms
  - {call: work, timeout: 5s, expect: {outcome: [result, error], rule: oauth-failure}}
expect:
  - {wire: {endpoint: authorization}, count: 1, rule: passing-failure}
recovery: {expect: [intact, reconnected], rule: passing-failure}
