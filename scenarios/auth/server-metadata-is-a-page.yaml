title: The first place for the authorization server's metadata serves a web page
description: A single-page application answers every path so. The metadata of OpenID Connect is there.
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {path: /.well-known/oauth-authorization-server}
    times: always
    do:
      - http: {headers: {Content-Type: text/html}}
      - raw: <!doctype html><title>Sign in</title>
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-variants}}
