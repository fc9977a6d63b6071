title: The server writes what looks like a crash to stderr, and answers
transports: [stdio]
checks: all
faults:
  - do:
      - raw: {text: "ERROR Traceback (most recent call last):\nFATAL: the cache is gone\n", stream: stderr}
      - wait: {for: {ended: work}, max: 500ms}
      - reply
steps:
  - call: work
    expect: {outcome: result, rule: stderr-not-error}
