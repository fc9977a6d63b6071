title: The server, and an item in each of its lists, have icons
description: An icon's sizes are a list, and its source may be a data URI.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/981
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - reply:
          set:
            /result/serverInfo/icons: &icons
              - {src: "data:image/png;base64,AAECAw==", mimeType: image/png, sizes: [48x48, 96x96], theme: dark}
              - {src: "data:image/svg+xml;base64,PHN2Zy8+", sizes: [any]}
  - when: {method: tools/list}
    do:
      - reply: {set: {/result/tools/0/icons: *icons}}
  - when: {method: resources/list}
    do:
      - reply: {set: {/result/resources/0/icons: *icons}}
  - when: {method: prompts/list}
    do:
      - reply: {set: {/result/prompts/0/icons: *icons}}
steps:
  - {connect: true, expect: {outcome: result, rule: valid-message}}
  - {list: tools, expect: {outcome: result, rule: valid-message}}
  - {list: resources, expect: {outcome: result, rule: valid-message}}
  - {list: prompts, expect: {outcome: result, rule: valid-message}}
