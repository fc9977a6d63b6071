title: The result has fields and _meta keys that the client does not know
transports: [http]
checks: all
faults:
  - do:
      - reply: {set: {/result/elapsedMs: 12, /result/_meta/com.example~1trace: {spans: [1, 2]}}}
steps:
  - call: work
    expect: {outcome: result, rule: valid-message}
