title: An application with no OAuth helper connects to a server that demands a token
description: To log in by itself, the application needs the status and the challenge.
transports: [http]
checks: all
server: {oauth: true}
steps:
  - connect: true
    timeout: 5s
    expect:
      - {outcome: error, rule: http-failure}
      - {status: 401, rule: error-visible}
      - {challenge: /.well-known/oauth-protected-resource, rule: challenge-visible}
recovery: {expect: none, rule: recovery}
