title: One resource's lastModified is a date alone, and another's is a time with no zone
description: The schema asks for a string, and recommends ISO 8601, which allows both.
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/956
transports: [http]
checks: all
faults:
  - when: {method: resources/list}
    do:
      - reply:
          set:
            /result/resources:
              - {uri: "matrix://day", name: day, annotations: {lastModified: "2025-01-12"}}
              - {uri: "matrix://local", name: local, annotations: {lastModified: "2025-01-12T15:00:58"}}
steps:
  - {list: resources, timeout: 3s, expect: {items: [day, local], rule: tolerance}}
