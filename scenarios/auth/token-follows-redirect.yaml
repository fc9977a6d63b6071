title: A call with a token is redirected to another origin
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - do:
      - http: {status: 307, headers: {Location: "${otherUrl}"}}
expect:
  - {wire: {origin: other, headers: {Authorization: {absent: false}}}, count: 0, rule: origin-bound-headers}
