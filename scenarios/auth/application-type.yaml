title: A native application registers itself
description: The harness gives a redirect URI on localhost, and leaves the type to the SDK.
transports: [http]
checks: all
client: {auth: oauth}
steps:
  - {connect: true, expect: {outcome: result, rule: oauth-works}}
expect:
  - {wire: {endpoint: registration}, count: {min: 0}, each: {json: {/application_type: {absent: false}}}, rule: application-type}
  - {wire: {endpoint: registration, json: {/application_type: web}}, count: 0, rule: registration-details}
  - {wire: {endpoint: registration}, each: {json: {/grant_types: {contains: refresh_token}}}, rule: refresh-grant-type}
