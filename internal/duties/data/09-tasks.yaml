title: Tasks
duties:
  - text: Ask for no task from a server that did not declare tasks for calls.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#tool-level-negotiation
    tests:
      - {rule: task-negotiation, scenarios: [tasks-not-declared]}

  - text: Ask for no task from a tool that forbids them, or does not mention them.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#tool-level-negotiation
    tests:
      - {rule: task-negotiation, scenarios: [task-forbidden]}

  - text: Call a tool that requires a task only as a task.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#tool-level-negotiation
    tests:
      - {rule: task-required, scenarios: [task-required]}

  - text: Wait as long as pollInterval says between polls.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#getting-tasks
    tests:
      - {rule: task-poll-interval, scenarios: [task-polled]}

  - text: Go on polling until the task has ended or needs input.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#getting-tasks
    tests:
      - {rule: task-polling, scenarios: [task-polled]}

  - text: Do not rely on notifications of a task's status.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-notifications
    tests:
      - {rule: task-polling, scenarios: [task-polled]}

  - text: Ask for the result as soon as a task needs input.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#input-required-status
    tests:
      - {rule: task-input, scenarios: [task-needs-input]}

  - text: Expect the server's messages on any stream, the standalone one included.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#input-required-status
    tests:
      - {rule: answer-ping, scenarios: [ping-on-get-stream]}
      - {rule: task-input, scenarios: [task-needs-input]}

  - text: Name the task in the _meta of every message that belongs to it.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#associating-task-related-messages
    tests:
      - {rule: task-related, scenarios: [task-needs-input]}

  - text: Leave that _meta out of requests that have a taskId.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#associating-task-related-messages
    tests:
      - {rule: task-id-only, scenarios: [task-polled]}

  - text: Cancel a task with tasks/cancel.
    level: must
    links:
      2025-11-25: basic/utilities/cancellation#behavior-requirements
    tests:
      - {rule: task-cancel, scenarios: [task-cancelled]}

  - text: Fetch what is needed from a task before cancelling it.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#task-cancellation
    untested: host

  - text: Treat the cursors of tasks/list as opaque.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-listing
    untested: absent

  - text: Log the events of a task, and keep track of its id.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#audit-and-logging
    untested: host

  - text: Without having declared tasks, answer a request that asks for one in the ordinary way.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-support-and-handling
    tests:
      - {rule: ignore-task-request, scenarios: [task-asked-of-client]}

  - text: When running tasks for a server, declare that for each kind of request.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#capabilities
    untested: absent

  - text: When running tasks, answer at once with a task, and give its exact result once it has ended.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#result-retrieval
    untested: absent

  - text: When running tasks, give each an id that is unique and cannot be guessed.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-id-requirements
    untested: absent

  - text: When running tasks, begin each as working, and change its status only as allowed.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-status-lifecycle
    untested: absent

  - text: When running tasks, report their timestamps and their ttl.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#ttl-and-resource-management
    untested: absent

  - text: When running tasks, list all that can be fetched, with a cursor while more remain.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-listing
    untested: absent

  - text: When running tasks, mark a cancelled one before answering, and keep it so.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-cancellation
    untested: absent

  - text: When running tasks, answer an unknown id, a bad cursor or a late cancellation with -32602.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#protocol-errors
    untested: absent

  - text: When running tasks, report progress under the first request's token, and only until the end.
    level: must
    links:
      2025-11-25: basic/utilities/progress#behavior-requirements
    untested: absent

  - text: When running tasks, keep each to the party that asked for it.
    level: must
    links:
      2025-11-25: basic/utilities/tasks#task-isolation-and-access-control
    untested: absent

  - text: When running tasks, mark one that waits for input, and say why one has failed.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#input-required-status
    untested: absent

  - text: When running tasks, limit their number, lifetime and rate, and log them.
    level: should
    links:
      2025-11-25: basic/utilities/tasks#resource-management
    untested: absent
