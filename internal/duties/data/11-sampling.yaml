title: Sampling
duties:
  - text: Declare sampling if it is offered.
    level: must
    links:
      2025-11-25: client/sampling#capabilities
      2026-07-28: client/sampling#capabilities
    tests:
      - {rule: declare-capabilities, standing: true}

  - text: Refuse a request with tools or toolChoice unless sampling.tools was declared.
    level: must
    links:
      2025-11-25: schema#createmessagerequestparams
      2026-07-28: schema#createmessagerequestparams
    tests:
      - {rule: undeclared-sampling-tools, scenarios: [sampling-with-undeclared-tools]}

  - text: Answer with -32602 when tool results are missing, or mixed with other content.
    level: should
    links:
      2025-11-25: client/sampling#error-handling
    tests:
      - {rule: validate-sampling, scenarios: [sampling-with-bad-tool-results]}

  - text: Answer with -1 when the user refuses.
    level: should
    links:
      2025-11-25: client/sampling#error-handling
    untested: host
    note: The application's handler chooses the error.

  - text: Check the content of messages.
    level: should
    links:
      2025-11-25: client/sampling#security-considerations
    tests:
      - {rule: validate-sampling, scenarios: [sampling-with-bad-tool-results]}
      - {rule: answer-unknown-request, scenarios: [request-with-invalid-params]}

  - text: Check the content of the messages in an input request.
    level: should
    links:
      2026-07-28: client/sampling#security-considerations
    tests:
      - {rule: validate-sampling, scenarios: [sampling-with-bad-tool-results]}

  - text: Give a sampled message a role and content.
    level: must
    links:
      2026-07-28: client/sampling#messages
    tests:
      - {rule: message-schema, standing: true}

  - text: Keep no messages from one request to the next.
    level: should
    links:
      2026-07-28: client/sampling#messages
    untested: model

  - text: Let a person review, edit and deny requests and their answers.
    level: should
    links:
      2025-11-25: client/sampling#user-interaction-model
      2026-07-28: client/sampling#user-interaction-model
    untested: interface

  - text: Have the model use a tool, or none, as toolChoice says.
    level: must
    links:
      2025-11-25: client/sampling#tool-choice-modes
      2026-07-28: client/sampling#tool-choice-modes
    untested: model

  - text: Keep to maxTokens.
    level: must
    links:
      2026-07-28: client/sampling#sampling-parameters
    untested: model

  - text: Try the hints for a model in their order.
    level: must
    links:
      2025-11-25: schema#modelpreferences
      2026-07-28: schema#modelpreferences
    untested: model

  - text: Match a hint as a part of a model's name, and rank hints above priorities.
    level: should
    links:
      2025-11-25: schema#modelpreferences
      2026-07-28: schema#modelpreferences
    untested: model

  - text: Keep the _meta of tool uses and results in later requests to the model.
    level: should
    links:
      2025-11-25: schema#toolusecontent
      2026-07-28: schema#toolusecontent
    untested: model

  - text: Limit the rate of sampling.
    level: should
    links:
      2025-11-25: client/sampling#security-considerations
      2026-07-28: client/sampling#security-considerations
    untested: no-measure

  - text: Handle sensitive data with care.
    level: must
    links:
      2025-11-25: client/sampling#security-considerations
      2026-07-28: client/sampling#security-considerations
    untested: host

  - text: Limit the rounds of a tool loop that the server drives with separate requests.
    level: should
    links:
      2025-11-25: client/sampling#security-considerations
    untested: host
    note: Only the application's handler can tell that the requests form one loop.

  - text: Limit the rounds of a tool loop, each of which is a retry after input_required.
    level: should
    links:
      2026-07-28: client/sampling#security-considerations
    tests:
      - {rule: unbounded, scenarios: [input-required-endless]}
    graded-lower: The text names no limit, and the scenario's rounds are not those of a tool loop.
