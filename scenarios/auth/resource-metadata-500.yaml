title: The resource's metadata gets HTTP 500
description: A client that takes this for a server without metadata guesses the endpoints, and reports the wrong cause.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - http: {status: 500}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: error, rule: oauth-failure}}
expect:
  - {wire: {path: /register}, count: 0, rule: no-guessed-endpoints}
