title: The reply's id is a string where the request's was a number
description: A client may take the reply or drop it. On HTTP the response then ends, so no other reply can come. On stdio waiting is as fair as taking it, and the cell only records which the client does.
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/id: "${idText}"}}
steps:
  - call: work
    timeout: 1s
    expect:
      - {transports: [http], outcome: [result, error], rule: prompt-failure}
      - {transports: [stdio], outcome: [result, error, timeout], rule: unmatched-id}
