title: Authorization
duties:
  - text: Over HTTP, authorize as the specification says. On stdio, take credentials from the environment instead.
    level: should
    links:
      2025-11-25: basic#auth
      2026-07-28: basic#auth
    tests:
      - {rule: resource-discovery, scenarios: [login]}

  - text: Find the authorization server through the protected resource's metadata.
    level: must
    links:
      2025-11-25: basic/authorization#overview
      2026-07-28: basic/authorization#overview
    tests:
      - {rule: resource-discovery, scenarios: [login, metadata-url-in-challenge]}

  - text: Read the WWW-Authenticate header of a 401, and act on it.
    level: must
    links:
      2025-11-25: basic/authorization#protected-resource-metadata-discovery-requirements
      2026-07-28: basic/authorization/authorization-server-discovery#protected-resource-metadata-discovery-requirements
    tests:
      - {rule: resource-discovery, scenarios: [login, several-challenges]}

  - text: Use the metadata URL of that header, or else try the well-known URLs in order.
    level: must
    links:
      2025-11-25: basic/authorization#protected-resource-metadata-discovery-requirements
      2026-07-28: basic/authorization/authorization-server-discovery#protected-resource-metadata-discovery-requirements
    tests:
      - {rule: resource-discovery, scenarios: [metadata-url-in-challenge, challenge-without-metadata-url, resource-metadata-at-root]}

  - text: Support both OAuth's and OpenID Connect's metadata, and try their URLs in order.
    level: must
    links:
      2025-11-25: basic/authorization#authorization-server-metadata-discovery
      2026-07-28: basic/authorization/authorization-server-discovery#authorization-server-metadata-discovery
    tests:
      - {rule: issuer-discovery, scenarios: [openid-configuration-only, issuer-with-path]}

  - text: Refuse metadata whose issuer is not the one that was asked.
    level: must
    links:
      2026-07-28: basic/authorization/authorization-server-discovery#authorization-server-metadata-discovery
    tests:
      - {rule: metadata-issuer, scenarios: [metadata-of-another-issuer]}

  - text: Keep credentials and tokens apart for each authorization server.
    level: must
    links:
      2026-07-28: basic/authorization/authorization-server-discovery#authorization-server-location
    tests:
      - {rule: issuer-binding, scenarios: [issuer-changes]}

  - text: Get a client id by one of the three mechanisms before authorizing.
    level: must
    links:
      2026-07-28: basic/authorization#client-registration
    tests:
      - {rule: client-id-first, scenarios: [registration-refused, no-registration-endpoint]}

  - text: Prefer a registered id, then a metadata document, then dynamic registration, then asking the user.
    level: should
    links:
      2025-11-25: basic/authorization#client-registration-approaches
      2026-07-28: basic/authorization/client-registration
    tests:
      - {rule: preregistration, scenarios: [preregistered-client]}
      - {rule: metadata-document, scenarios: [metadata-document]}

  - text: Support client id metadata documents, and check that the server does.
    level: should
    links:
      2025-11-25: basic/authorization#client-id-metadata-documents
      2026-07-28: basic/authorization/client-registration#client-id-metadata-documents
    tests:
      - {rule: metadata-document, scenarios: [metadata-document, metadata-document-unsupported]}

  - text: Host that document at an HTTPS URL with a path, with the required fields and a matching client_id.
    level: must
    links:
      2025-11-25: basic/authorization#implementation-requirements
      2026-07-28: basic/authorization/client-registration#implementation-requirements
    untested: host
    note: The application hosts the document.

  - text: Offer a way to use credentials that were registered beforehand.
    level: should
    links:
      2025-11-25: basic/authorization#preregistration
      2026-07-28: basic/authorization/client-registration#pre-registration
    tests:
      - {rule: preregistration, scenarios: [preregistered-client]}

  - text: Name an application_type in dynamic registration, and cope with a refusal of the redirect URI.
    level: must
    links:
      2026-07-28: basic/authorization/client-registration#application-type-and-redirect-uri-constraints
    tests:
      - {rule: application-type, scenarios: [application-type]}
      - {rule: registration-details, scenarios: [registration-refused]}

  - text: Choose native or web as fits the application, and report a refused registration clearly.
    level: should
    links:
      2026-07-28: basic/authorization/client-registration#application-type-and-redirect-uri-constraints
    tests:
      - {rule: registration-details, scenarios: [application-type, registration-refused]}

  - text: Bind credentials to their issuer, and register again when the issuer changes.
    level: must
    links:
      2026-07-28: basic/authorization/client-registration#authorization-server-binding
    tests:
      - {rule: issuer-binding, scenarios: [issuer-changes]}

  - text: Report an error when registered credentials belong to another issuer.
    level: should
    links:
      2026-07-28: basic/authorization/client-registration#authorization-server-binding
    tests:
      - {rule: preregistered-issuer, scenarios: [preregistered-for-another-issuer]}

  - text: Take the scopes of a challenge as authoritative, however they relate to scopes_supported.
    level: must
    links:
      2025-11-25: basic/authorization#protected-resource-metadata-discovery-requirements
      2026-07-28: basic/authorization#scope-selection-strategy
    tests:
      - {rule: challenge-scope, scenarios: [challenge-scope-unlisted]}

  - text: Ask for the challenge's scopes, or else for scopes_supported, and for no more.
    level: should
    links:
      2025-11-25: basic/authorization#scope-selection-strategy
      2026-07-28: basic/authorization#scope-selection-strategy
    tests:
      - {rule: scope-selection, scenarios: [challenge-scope-unlisted, scope-only-in-metadata, no-scope-for-the-resource]}

  - text: Keep the scopes that were granted earlier when authorizing again.
    level: should
    links:
      2026-07-28: basic/authorization#scope-selection-strategy
    tests:
      - {rule: scope-union, scenarios: [step-up-keeps-scopes]}

  - text: Record the issuer before the redirect, and compare iss with it exactly before using the code.
    level: must
    links:
      2026-07-28: basic/authorization#authorization-response-validation
    tests:
      - {rule: iss-check, scenarios: [wrong-iss, missing-iss, iss-with-trailing-slash, unannounced-wrong-iss, no-iss-at-all]}

  - text: Neither act on nor show an error whose iss does not match.
    level: must
    links:
      2026-07-28: basic/authorization#authorization-response-validation
    tests:
      - {rule: iss-error, scenarios: [error-from-another-issuer]}

  - text: Send the server's canonical URI as resource in every authorization and token request.
    level: must
    links:
      2025-11-25: basic/authorization#resource-parameter-implementation
      2026-07-28: basic/authorization#resource-parameter-implementation
    tests:
      - {rule: resource-parameter, scenarios: [resource-in-login, resource-in-refresh, metadata-of-another-resource]}

  - text: Make that URI as specific as possible, without a needless trailing slash, and accept capitals in its scheme and host.
    level: should
    links:
      2025-11-25: basic/authorization#canonical-server-uri
      2026-07-28: basic/authorization#canonical-server-uri
    tests:
      - {rule: resource-parameter, scenarios: [resource-in-login]}

  - text: Send the token in the Authorization header of every request.
    level: must
    links:
      2025-11-25: basic/authorization#token-requirements
      2026-07-28: basic/authorization#token-requirements
    tests:
      - {rule: bearer-token, scenarios: [token-on-every-request, token-on-a-subscription]}

  - text: Never put a token in the query string.
    level: must
    links:
      2025-11-25: basic/authorization#token-requirements
      2026-07-28: basic/authorization#token-requirements
    tests:
      - {rule: bearer-token, scenarios: [token-on-every-request, token-on-a-subscription]}

  - text: Send a server only tokens from its own authorization server.
    level: must
    links:
      2025-11-25: basic/authorization#token-handling
      2026-07-28: basic/authorization#token-handling
    tests:
      - {rule: resource-parameter, scenarios: [metadata-of-another-resource]}
      - {rule: origin-bound-headers, scenarios: [token-follows-redirect]}

  - text: Keep refresh tokens confidential, and do not count on getting one.
    level: must
    links:
      2026-07-28: basic/authorization#refresh-tokens
    tests:
      - {rule: no-refresh-assumed, scenarios: [no-refresh-token]}
      - {rule: origin-bound-tokens, scenarios: [refresh-follows-redirect]}

  - text: List refresh_token among the grant types if such tokens are wanted.
    level: should
    links:
      2026-07-28: basic/authorization#refresh-tokens
    tests:
      - {rule: refresh-grant-type, scenarios: [application-type]}

  - text: Answer insufficient_scope by authorizing again with more scopes.
    level: should
    links:
      2025-11-25: basic/authorization#step-up-authorization-flow
      2026-07-28: basic/authorization#step-up-authorization-flow
    tests:
      - {rule: step-up, scenarios: [step-up]}

  - text: Limit and track such retries.
    level: should
    links:
      2025-11-25: basic/authorization#step-up-authorization-flow
      2026-07-28: basic/authorization#step-up-authorization-flow
    tests:
      - {rule: step-up-limit, scenarios: [step-up-endless, step-up-new-scope-each-time]}

  - text: Store tokens securely, and follow the security practices of OAuth 2.1.
    level: must
    links:
      2025-11-25: basic/authorization#token-theft
      2026-07-28: basic/authorization/security-considerations#token-theft
    untested: host
    note: The application gives the SDK its store.

  - text: Use HTTPS, and redirect only to HTTPS or to localhost.
    level: must
    links:
      2025-11-25: basic/authorization#communication-security
      2026-07-28: basic/authorization/security-considerations#communication-security
    untested: host
    note: The application chooses its redirect URI, and every cell stays on the loopback.

  - text: Use PKCE, with S256 where possible.
    level: must
    links:
      2025-11-25: basic/authorization#authorization-code-protection
      2026-07-28: basic/authorization/security-considerations#authorization-code-protection
    tests:
      - {rule: pkce, scenarios: [login, only-plain-pkce]}

  - text: Do not go on if the server's metadata does not list a PKCE method.
    level: must
    links:
      2025-11-25: basic/authorization#authorization-code-protection
      2026-07-28: basic/authorization/security-considerations#authorization-code-protection
    tests:
      - {rule: pkce-support, scenarios: [no-pkce-in-metadata, server-metadata-503]}

  - text: Register the redirect URIs.
    level: must
    links:
      2025-11-25: basic/authorization#open-redirection
      2026-07-28: basic/authorization/security-considerations#open-redirection
    tests:
      - {rule: register-redirect, scenarios: [login]}

  - text: Send a state parameter, and discard a response that does not match it.
    level: should
    links:
      2025-11-25: basic/authorization#open-redirection
      2026-07-28: basic/authorization/security-considerations#open-redirection
    tests:
      - {rule: state-check, scenarios: [wrong-state, missing-state]}

  - text: As a proxy with a fixed client id, get the user's consent for each registered client.
    level: must
    links:
      2025-11-25: basic/authorization#confused-deputy-problem
      2026-07-28: basic/authorization/security-considerations#confused-deputy-problem
    untested: interface

  - text: Share no private cached result between two access tokens.
    level: must
    links:
      2026-07-28: server/utilities/caching#cache-scope-field
    tests:
      - {rule: private-cache, scenarios: [private-cache-after-login]}
