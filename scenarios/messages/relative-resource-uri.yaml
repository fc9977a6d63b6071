title: A resource is named by a relative path in a list, a read and a tool's result
description: The schema asks for a URI, but servers do send paths such as users/me. A client needs only to hand the text back.
references:
  - https://github.com/modelcontextprotocol/python-sdk/pull/1863
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - when: {method: resources/list}
    do:
      - reply: {set: {/result/resources/-: {name: profile, uri: users/me}}}
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/contents/0/uri: users/me}}
  - do:
      - reply: {set: {/result/content/-: {type: resource_link, name: profile, uri: users/me}}}
steps:
  - {list: resources, expect: {outcome: result, rule: tolerance}}
  - {read: true, expect: {outcome: result, rule: tolerance}}
  - {call: work, expect: {outcome: result, rule: tolerance}}
