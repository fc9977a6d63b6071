title: The application adds a media type of its own to the Accept header
description: Some gateways route by that header, and refuse a request that lacks their type.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1655
transports: [http]
revisions: [2025-11-25]
checks: all
client:
  headers: {Accept: "application/json, text/event-stream, application/vnd.example+json"}
steps:
  - {connect: true, expect: {outcome: result, rule: own-headers}}
  - {call: work, expect: {outcome: result, rule: own-headers}}
expect:
  - {wire: {verb: POST}, each: {headers: {Accept: {contains: application/vnd.example+json}}}, rule: own-headers}
