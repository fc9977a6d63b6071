title: The application cancels a call that has already returned
steps:
  - {call: work, background: true}
  - await: work
  - cancel: work
expect:
  - {wire: {method: notifications/cancelled, step: work}, count: 0, rule: cancel-own-pending}
