# Every key of format 1. Later releases must still read this file as it is.
format: 1
adapters:
  go:
    # Seen since the first release.
    - scenario: cut
      cells: [stdio/2025-11-25, http/2025-11-25]
      verdict: differs
      recovery: new-client
      reason: 'Won''t fix: one bad line ends the session, café #12'
      digest: 0123abcd
    - scenario: mine
      cells: [http/2025-11-25]
      verdict: fail
      file: faults/mine.yaml
      digest: 0123abcd
    - scenario: race
      cells: [http/2025-11-25]
      verdict: inconclusive
      unstable: true
  python:
    - scenario: control
      cells: [stdio/2026-07-28, http/2026-07-28]
      verdict: skip
