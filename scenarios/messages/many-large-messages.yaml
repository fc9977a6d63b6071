title: 36 messages of 500 KiB each come before the reply
description: A limit on the size of one message should not count the messages before it. These are padded with spaces.
revisions: [2025-11-25]
checks: all
faults:
  - transports: [stdio]
    do:
      - repeat:
          times: 36
          do:
            - raw: '{"jsonrpc":"2.0",'
            - raw: &padding {text: "                ", times: 32000}
            - raw: &rest |
                "method":"notifications/message","params":{"level":"info","data":"working"}}
      - reply
  - transports: [http]
    do:
      - repeat:
          times: 36
          do:
            - raw: 'data: {"jsonrpc":"2.0",'
            - raw: *padding
            - raw: *rest
            - raw: "\n"
      - reply
steps:
  - {call: work, timeout: 1m, expect: {outcome: result, rule: tolerance}}
