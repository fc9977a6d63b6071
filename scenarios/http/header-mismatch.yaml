title: A call is refused with -32020 because the tool now wants an argument in a header
description: The specification recommends listing the tools again and repeating the call. An SDK may leave that to the application, as it may a new session after a 404.
transports: [http]
revisions: [2026-07-28]
checks: all
requires:
  tool: work
  headers: {Mcp-Param-Region: {absent: true}}
  as: a tool that it has not just listed
faults:
  - as: refusal
    when: {tool: work, headers: {Mcp-Param-Region: {absent: true}}}
    do:
      - http: {status: 400, headers: {Content-Type: application/json}}
      - send: {jsonrpc: "2.0", id: "${id}", error: {code: -32020, message: "Header mismatch: the Mcp-Param-Region header is missing"}}
  - when: {method: tools/list}
    times: always
    optional: true
    do:
      - reply:
          set: {/result/tools/1/inputSchema: {type: object, properties: {region: {type: string, x-mcp-header: Region}}}}
steps:
  - call: work
    args: {region: west}
    expect: {outcome: [result, error], rule: http-failure}
expect:
  - {wire: {tool: work, headers: {Mcp-Param-Region: west}}, after: refusal, rule: header-mismatch-retry}
