title: Results that ask for input
duties:
  - text: Bring the inputs that were asked for when retrying.
    level: must
    links:
      2026-07-28: basic/patterns/mrtr#client-requirements-basic-workflow
    tests:
      - {rule: mrtr-inputs, scenarios: [input-required, input-required-for-read-and-prompt]}

  - text: Send requestState back exactly, without reading it.
    level: must
    links:
      2026-07-28: basic/patterns/mrtr#client-requirements-basic-workflow
    tests:
      - {rule: mrtr-echo-state, scenarios: [input-required, input-required-for-read-and-prompt]}

  - text: Send no requestState if the result had none.
    level: must
    links:
      2026-07-28: basic/patterns/mrtr#client-requirements-basic-workflow
    tests:
      - {rule: mrtr-echo-state, scenarios: [input-required-state-dropped]}

  - text: Give the retry a new id.
    level: must
    links:
      2026-07-28: basic/patterns/mrtr#client-requirements-basic-workflow
    tests:
      - {rule: mrtr-new-id, scenarios: [input-required]}

  - text: Use the inputs and the state in no other request.
    level: must
    links:
      2026-07-28: basic/patterns/mrtr#client-requirements-basic-workflow
    tests:
      - {rule: mrtr-isolation, scenarios: [input-required-beside-call]}
