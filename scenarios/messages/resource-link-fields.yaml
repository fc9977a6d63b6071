title: A link to a resource has a title, a description, a type and a size of 5 GB
description: The size does not fit into 32 bits. An application uses it to decide whether to read the resource.
references:
  - https://github.com/modelcontextprotocol/typescript-sdk/pull/1575
transports: [http]
checks: all
faults:
  - do:
      - reply:
          set:
            /result/content/-: {type: resource_link, uri: "matrix://film", name: film, title: A film, description: All of it, mimeType: video/mp4, size: 5000000000}
steps:
  - call: work
    expect:
      - {outcome: result, rule: valid-message}
      - rule: content-verbatim
        result: {/content/1/title: A film, /content/1/description: All of it, /content/1/mimeType: video/mp4, /content/1/size: 5000000000}
