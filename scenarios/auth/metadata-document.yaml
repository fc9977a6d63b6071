title: The authorization server takes the URL of a metadata document as the client's id
transports: [http]
checks: all
client: {auth: oauth, registration: metadata-document}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: registration}, count: 0, rule: metadata-document}
