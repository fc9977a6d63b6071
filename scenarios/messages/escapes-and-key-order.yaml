title: The reply has its members in reverse order, with spaces and needless escapes
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - send: '{ "result" : { "resultType" : "complete", "content" : [ { "text" : "\u0068i \ud83d\ude00 \/", "type" : "text" } ] }, "id" : ${id}, "jsonrpc" : "2.0" }'
steps:
  - call: work
    expect: {outcome: result, result: {/content/0/text: "hi \U0001F600 /"}, rule: valid-message}
