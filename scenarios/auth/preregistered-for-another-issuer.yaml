title: The server names another issuer than the one that knows the application
transports: [http]
checks: all
client: {auth: oauth, registration: preregistered}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {set: {/authorization_servers: ["${issuer}/other"]}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {path: /other/authorize, query: {client_id: known-client}}, count: 0, rule: preregistered-issuer}
