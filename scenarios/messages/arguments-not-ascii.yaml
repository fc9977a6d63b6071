title: A tool returns arguments that hold line breaks and characters outside ASCII
description: The client has to send them as UTF-8, and on stdio within one line.
checks: all
server:
  tools: [{name: repeat}]
steps:
  - call: repeat
    args: {text: "Grüße\n世界 🙂\r\n"}
    expect: {outcome: result, result: {/content/0/text: {contains: "世界 🙂"}}, rule: valid-message}
expect:
  - {wire: {tool: repeat}, each: {json: {/params/arguments/text: "Grüße\n世界 🙂\r\n"}}, rule: utf8-messages}
