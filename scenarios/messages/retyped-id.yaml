title: The reply's id is a string where the request's was a number
revisions: [2025-11-25]
faults:
  - do:
      - reply: {set: {/id: "${idText}"}}
steps:
  - call: work
    timeout: 1s
    expect: {outcome: [result, error, timeout], rule: unmatched-id}
