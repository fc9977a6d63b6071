title: The application cancels a call that has already returned
transports: [stdio]
checks: all
steps:
  - {call: work, background: true, expect: {outcome: result, rule: valid-message}}
  - await: work
  - cancel: work
expect:
  - {wire: {method: notifications/cancelled, step: work}, count: 0, rule: cancel-own-pending}
