title: The caller asks for progress and the server sends none
steps:
  - {call: work, progress: true, expect: {outcome: result, progress: [], rule: valid-message}}
