title: The issuer has a path, and its metadata is only at the last of the three places
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {set: {/authorization_servers: ["${issuer}/tenant"]}}
  - when: {origin: auth, path: {contains: -server/tenant}}
    times: always
    optional: true
    do:
      - http: {status: 404}
  - when: {origin: auth, path: {contains: -configuration/tenant}}
    times: always
    optional: true
    do:
      - http: {status: 404}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: registration}, rule: issuer-discovery}
  - {wire: {path: /.well-known/oauth-authorization-server/tenant}, before: {path: /.well-known/openid-configuration/tenant}, rule: issuer-discovery}
  - {wire: {path: /.well-known/openid-configuration/tenant}, before: {path: /tenant/.well-known/openid-configuration}, rule: issuer-discovery}
