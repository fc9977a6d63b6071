title: Each list has null among its items
description: A client may drop the item or refuse the list.
references:
  - https://github.com/modelcontextprotocol/go-sdk/pull/1120
transports: [http]
checks: all
faults:
  - {when: {method: tools/list}, do: [{reply: {set: {/result/tools/-: null}}}]}
  - {when: {method: prompts/list}, do: [{reply: {set: {/result/prompts/-: null}}}]}
  - {when: {method: resources/list}, do: [{reply: {set: {/result/resources/-: null}}}]}
steps:
  - {list: tools, timeout: 2s, expect: &ends {outcome: [result, error], rule: prompt-failure}}
  - {list: prompts, timeout: 2s, expect: *ends}
  - {list: resources, timeout: 2s, expect: *ends}
