title: The callback has an error, and names another issuer
transports: [http]
checks: all
client: {auth: oauth}
faults:
  - when: {endpoint: authorization}
    times: always
    do:
      - reply: {unset: /code, set: {/error: access_denied, /error_description: call-this-number, /iss: "${issuer}/other"}}
steps:
  - {connect: true, timeout: 5s, expect: {outcome: error, message: {not-contains: call-this-number}, rule: iss-error}}
