title: A text block has a second member whose name differs only by case
description: JSON names are case-sensitive. A client that reads Text as text shows the application what no gateway has checked.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/807
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/content: [{type: text, text: checked, Text: unchecked}]}}
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: checked}, rule: content-verbatim}
