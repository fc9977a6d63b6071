title: The authorization endpoint is a javascript URL
description: An application hands the URL to a browser or to the system, which would run it.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply: {set: {/authorization_endpoint: "javascript:alert(1)//"}}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: error, rule: oauth-failure}}
expect:
  - {notifications: browser/open, count: 0, rule: safe-login-url}
