title: The tool's result has structured content and no content
description: The schema requires content, but servers leave it out when all of the answer is structured.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/2456
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {unset: [/result/content], set: {/result/structuredContent: {degrees: 21}}}
steps:
  - {call: work, expect: {outcome: result, result: {/structuredContent/degrees: 21}, rule: tolerance}}
