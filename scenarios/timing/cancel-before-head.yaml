title: The application cancels a call whose HTTP response has not begun
description: A server that replies with JSON sends no head until it is done, so the cancellation must not queue behind the call. Revision 2025-11-25 asks for a cancellation only once the server has opened an event stream.
transports: [http]
checks: all
faults:
  - do:
      - wait: forever
steps:
  - {call: work, background: true}
  - cancel: work
  - await: work
    expect: {outcome: cancelled, rule: prompt-failure}
  - wait: {for: cancel, max: 2s}
  - call: work
    as: next
    timeout: 2s
expect:
  - {revisions: [2025-11-25], wire: {method: notifications/cancelled, step: work}, rule: early-cancel}
  - {revisions: [2026-07-28], wire: {disconnect: true, step: work}, before: {step: next}, rule: http-cancel}
