title: A tool's result links to URIs that a URL parser would rewrite
description: A server may compare URIs as text. It then does not know one that has gained a slash, or lost its capitals or its port.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/1863
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply:
          set:
            /result/content/-: {type: resource_link, name: site, uri: "https://Docs.Example:443"}
  - do:
      - reply:
          set:
            /result/content/-: {type: resource, resource: {uri: "file:///notes/../a%2fb.txt", text: note}}
steps:
  - {call: work, as: link, expect: {result: {/content/1/uri: "https://Docs.Example:443"}, rule: content-verbatim}}
  - {call: work, as: embedded, expect: {result: {/content/1/resource/uri: "file:///notes/../a%2fb.txt"}, rule: content-verbatim}}
