title: A call is redirected within its origin by HTTP 307
description: Web frameworks do this to add or remove a trailing slash. A client may follow it or report it.
transports: [http]
checks: all
faults:
  - do:
      - http: {status: 307, headers: {Location: "${url}"}}
steps:
  - call: work
    expect: {outcome: [result, error], rule: http-failure}
expect:
  - {wire: {tool: work}, each: {headers: {MCP-Protocol-Version: {absent: false}}}, rule: version-header}
