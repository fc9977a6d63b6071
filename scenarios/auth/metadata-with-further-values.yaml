title: Both metadata documents have values and members that MCP does not use
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {set: {/bearer_methods_supported: [header, body], /resource_name: Files, /x-vendor: {tier: 1}}}
  - when: {endpoint: server-metadata}
    times: always
    do:
      - reply:
          set:
            /grant_types_supported/-: implicit
            /response_types_supported/-: code id_token
            /response_modes_supported: [query, form_post, query.jwt]
            /token_endpoint_auth_methods_supported/-: tls_client_auth
            /code_challenge_methods_supported: [plain, S256]
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
