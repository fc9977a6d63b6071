title: The application has a metadata document, and the authorization server takes none
transports: [http]
checks: all
server: {oauth: {metadata-documents: false}}
client: {auth: oauth, registration: metadata-document}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
expect:
  - {wire: {endpoint: authorization, query: {client_id: {contains: "https://"}}}, count: 0, rule: metadata-document}
