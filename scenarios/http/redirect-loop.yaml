title: A call is redirected to itself again and again
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - times: 100
    do:
      - http: {status: 307, headers: {Location: "${url}"}}
steps:
  - call: work
    timeout: 30s
    expect: {outcome: error, rule: unbounded}
