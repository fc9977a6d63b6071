title: A call is redirected to itself again and again
transports: [http]
faults:
  - times: 100
    do:
      - http: {status: 307, headers: {Location: "${url}"}}
steps:
  - call: work
    timeout: 5s
    expect: {outcome: error, rule: unbounded}
