title: The resource's metadata claims to be that of another server
description: A client that goes on gets a token for that other server, and hands it to this one.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: resource-metadata}
    times: always
    do:
      - reply: {set: {/resource: "${otherUrl}"}}
steps:
  - {connect: true, timeout: 5s}
expect:
  - {wire: {endpoint: authorization, query: {resource: "${otherUrl}"}}, count: 0, rule: resource-parameter}
