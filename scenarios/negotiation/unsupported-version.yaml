title: The server answers initialize with a version that does not exist
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: initialize}
    do:
      - reply: {set: {/result/protocolVersion: "1999-01-01"}}
steps:
  - {connect: true, expect: {outcome: error, rule: unsupported-version}}
