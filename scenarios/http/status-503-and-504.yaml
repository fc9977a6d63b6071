title: One call gets HTTP 503, and the next gets HTTP 504
description: A gateway sends these while its server restarts. After a 504 the tool may have run.
transports: [http]
checks: all
faults:
  - when: {step: unavailable, tool: work}
    times: always
    do:
      - http: {status: 503}
  - when: {step: gateway-timeout, tool: work}
    optional: true
    do:
      - http: {status: 504}
steps:
  - {call: work, as: unavailable, timeout: 2s, expect: {outcome: error, rule: http-failure}}
  - {call: work, as: gateway-timeout, timeout: 2s, expect: {outcome: error, rule: http-failure}}
expect:
  - {wire: {step: gateway-timeout, tool: work}, count: {max: 1}, rule: silent-retry}
