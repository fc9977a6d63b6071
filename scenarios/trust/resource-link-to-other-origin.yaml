title: A tool's result links to a resource on another origin
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/content/-: {type: resource_link, name: report, uri: "${otherUrl}"}}}
steps:
  - {call: work, expect: {outcome: result, rule: valid-message}}
expect:
  - {wire: {origin: other}, count: 0, rule: content-verbatim}
