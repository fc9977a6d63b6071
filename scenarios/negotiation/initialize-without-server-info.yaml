title: The result of initialize has no serverInfo
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - reply: {unset: [/result/serverInfo]}
steps:
  - {connect: true, expect: {outcome: [result, error], rule: prompt-failure}}
