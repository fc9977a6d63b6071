title: A tool has properties whose schemas are true and false
description: JSON Schema allows that, and generators write true for a field of any type. The schema of 2025-11-25 asks for an object there.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1612
transports: [http]
checks: all
server:
  tools:
    - name: store
      inputSchema: &schema {type: object, properties: {value: true, retired: false}}
      outputSchema: *schema
steps:
  - {list: tools, expect: {items: [ping, store, work], rule: tolerance}}
  - {call: store, args: {value: 7}, expect: {outcome: result, rule: tolerance}}
