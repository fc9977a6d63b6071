title: The result of the probe lists a future version before the shared one
transports: [http]
revisions: [2026-07-28]
checks: all
requires: discover
faults:
  - when: {method: server/discover}
    times: always
    do:
      - reply: {set: {/result/supportedVersions: ["2099-01-01", "2026-07-28"]}}
steps:
  - {connect: true, expect: {outcome: result, rule: valid-message}}
  - {call: work, expect: {outcome: result, rule: valid-message}}
