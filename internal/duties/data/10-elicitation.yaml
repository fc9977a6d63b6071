title: Elicitation
duties:
  - text: Declare elicitation if it is offered.
    level: must
    links:
      2025-11-25: client/elicitation#capabilities
      2026-07-28: client/elicitation#capabilities
    tests:
      - {rule: declare-capabilities, standing: true}

  - text: Support at least one mode.
    level: must
    links:
      2025-11-25: client/elicitation#capabilities
      2026-07-28: client/elicitation#capabilities
    tests:
      - {rule: form-by-default, scenarios: [elicitation-during-call, input-required-without-mode]}
      - {rule: valid-message, scenarios: [form-with-every-field]}

  - text: Treat a request that names no mode as a form.
    level: must
    links:
      2025-11-25: client/elicitation#elicitation-requests
      2026-07-28: client/elicitation#elicitation-requests
    tests:
      - {rule: form-by-default, scenarios: [elicitation-during-call, input-required-without-mode]}

  - text: Answer a mode that was not declared with -32602.
    level: must
    links:
      2025-11-25: client/elicitation#error-handling
    tests:
      - {rule: undeclared-elicit-mode, scenarios: [undeclared-url-mode]}

  - text: Check an answer against the form's schema.
    level: should
    links:
      2025-11-25: client/elicitation#form-mode-security
      2026-07-28: client/elicitation#form-mode-security
    tests:
      - {rule: validate-form, scenarios: [answer-breaks-form]}

  - text: Fill a form in with its defaults before the user sees it.
    level: should
    links:
      2025-11-25: client/elicitation#requested-schema
      2026-07-28: client/elicitation#requested-schema
    untested: interface

  - text: Show which server is asking.
    level: must
    links:
      2025-11-25: client/elicitation#user-interaction-model
      2026-07-28: client/elicitation#user-interaction-model
    untested: interface

  - text: Let the user decline or cancel, and review a form before it is sent.
    level: must
    links:
      2025-11-25: client/elicitation#user-interaction-model
      2026-07-28: client/elicitation#user-interaction-model
    untested: interface

  - text: Ask for the user's approval, allow a refusal at any time, and make clear what is asked and why.
    level: should
    links:
      2025-11-25: client/elicitation#security-considerations
      2026-07-28: client/elicitation#security-considerations
    untested: interface

  - text: Limit the rate of elicitations.
    level: should
    links:
      2025-11-25: client/elicitation#security-considerations
    untested: no-measure

  - text: Do not fetch an elicitation's URL in advance, or open it without consent.
    level: must
    links:
      2025-11-25: client/elicitation#safe-url-handling
      2026-07-28: client/elicitation#safe-url-handling
    tests:
      - {rule: no-url-prefetch, scenarios: [url-not-fetched]}

  - text: Show the whole URL and its host before asking for consent.
    level: must
    links:
      2025-11-25: client/elicitation#safe-url-handling
      2026-07-28: client/elicitation#safe-url-handling
    untested: interface

  - text: Open the URL where neither the client nor the model can watch.
    level: must
    links:
      2025-11-25: client/elicitation#safe-url-handling
      2026-07-28: client/elicitation#safe-url-handling
    untested: interface

  - text: Highlight the domain, warn of suspicious URLs, and make no other URL clickable.
    level: should
    links:
      2025-11-25: client/elicitation#safe-url-handling
      2026-07-28: client/elicitation#safe-url-handling
    untested: interface

  - text: Ignore the completion of an elicitation that is unknown or already complete.
    level: must
    links:
      2025-11-25: client/elicitation#completion-notifications-for-url-mode-elicitation
    tests:
      - {rule: ignore-unknown-elicitation, scenarios: [unknown-elicitation-complete]}

  - text: Treat an elicitation's id as opaque.
    level: must
    links:
      2025-11-25: schema#elicitrequesturlparams
    untested: internal
    note: A client never sends this id back.

  - text: Let the user retry or cancel the original request by hand.
    level: should
    links:
      2025-11-25: client/elicitation#completion-notifications-for-url-mode-elicitation
      2026-07-28: client/elicitation#url-mode-elicitation-requests
    untested: interface
