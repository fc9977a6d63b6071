title: The result of initialize has no serverInfo
revisions: [2025-11-25]
faults:
  - when: {method: initialize}
    do:
      - reply: {unset: [/result/serverInfo]}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: [result, error], rule: prompt-failure}}
