title: A tool's outputSchema declares a dialect that does not exist
description: The client cannot know what the schema means. That should cost this one tool, and no other.
transports: [http]
checks: all
server:
  tools:
    - {name: locate, outputSchema: {$schema: "urn:example:dialect-2099", type: object}}
steps:
  - {list: tools, expect: {outcome: result, rule: call-isolation}}
  - {call: locate, args: {city: Oslo}, expect: {outcome: error, rule: unknown-dialect}}
  - {call: work, expect: {outcome: result, rule: call-isolation}}
