title: A call is made while a stateless HTTP server is down
description: There is no session to lose, so the client should work again as soon as the server does.
transports: [http]
checks: all
server: {stateless: true}
faults:
  - do:
      - restart: {down: 10s}
steps:
  - {call: work, as: last, timeout: 2s}
  - {call: work, as: refused, timeout: 2s, expect: {outcome: error, rule: http-failure}}
