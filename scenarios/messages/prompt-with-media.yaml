title: A prompt's messages hold an image, a sound and a link to a resource
references:
  - https://github.com/modelcontextprotocol/rust-sdk/pull/865
transports: [http]
checks: all
faults:
  - when: {method: prompts/get}
    do:
      - reply:
          set:
            /result/messages:
              - {role: user, content: {type: image, mimeType: image/png, data: AAEC}}
              - {role: assistant, content: {type: audio, mimeType: audio/wav, data: AwQF}}
              - {role: user, content: {type: resource_link, uri: "matrix://notes", name: notes}}
steps:
  - prompt: greeting
    expect:
      - {outcome: result, rule: valid-message}
      - result: {/messages/0/content/data: AAEC, /messages/1/content/data: AwQF, /messages/2/content/name: notes}
        rule: content-verbatim
