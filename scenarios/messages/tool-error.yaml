title: The tool reports its own failure with isError
transports: [http]
checks: all
faults:
  - do:
      - reply: {set: {/result/isError: true, /result/content/0/text: The date must be in the future}}
steps:
  - call: work
    expect: {outcome: [tool-error, error], message: {contains: The date must be in the future}, rule: tool-error-visible}
