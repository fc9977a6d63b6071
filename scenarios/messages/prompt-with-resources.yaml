title: A prompt's messages embed a text resource and a binary one
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/843
transports: [http]
checks: all
faults:
  - when: {method: prompts/get}
    do:
      - reply:
          set:
            /result/messages:
              - {role: user, content: {type: resource, resource: {uri: "matrix://notes", mimeType: text/plain, text: Notes}}}
              - {role: user, content: {type: resource, resource: {uri: "matrix://data", mimeType: application/octet-stream, blob: AAEC}}}
steps:
  - prompt: greeting
    expect:
      - {outcome: result, rule: valid-message}
      - {result: {/messages/0/content/resource/text: Notes, /messages/1/content/resource/blob: AAEC}, rule: content-verbatim}
