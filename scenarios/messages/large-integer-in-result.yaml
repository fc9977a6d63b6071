title: Structured content holds an integer that a 64-bit float cannot
description: Database keys are often that large. JSON lets a parser round them, and the application then has another key.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/1239
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/structuredContent: {key: 9007199254740993}}}
steps:
  - call: work
    expect: {outcome: result, result: {/structuredContent/key: 9007199254740993}, rule: content-verbatim}
