title: The result holds a content block of an unknown type
description: A newer server may know more types. A client may pass the block on, drop it or refuse the result.
transports: [http]
revisions: [2025-11-25]
checks: all
faults:
  - do:
      - reply: {set: {/result/content/-: {type: hologram, data: AAAA}}}
steps:
  - call: work
    expect: {outcome: [result, error], rule: prompt-failure}
