# Model-labelled causes in opencode, beside those that it inherits. causes.go describes the keys.
- id: headers-follow-redirect
  title: A redirect takes the configured headers to another origin
  releases: ">= 1.19.5"
  why: The headers go to fetch with its default of following redirects, which keeps a header such as X-Api-Key.
  source: StreamableHTTPClientTransport, in the bundle
  cells: [header-follows-redirect]
  harms: [secret-sent]
- id: failed-new-session-closes
  title: The client stays dead when its first attempt at a new session fails
  releases: ">= 1.19.5"
  why: When the initialize after a 404 fails, the transport closes itself, and nothing connects it again.
  source: StreamableHTTPClientTransport, in the bundle
  cells: [new-session-refused-once]
  harms: [dead-client]
- id: content-type-case
  title: A reply is lost when its content type is written with capitals
  releases: ">= 1.19.5"
  why: The transport searches the header for the type in lower case only.
  source: StreamableHTTPClientTransport, in the bundle
  cells: [content-type-case]
  harms: [lost-reply]
- id: boolean-schema-refused
  title: One property whose schema is true or false takes all of the server's tools away
  releases: ">= 1.19.5"
  why: The bundled SDK accepts only an object as a property's schema, and refuses the whole list of tools.
  source: ToolSchema, in the bundle
  cells: [boolean-schema 2025-11-25]
  harms: [lost-reply]
- id: session-never-deleted
  title: Every run leaves its session open on the server
  releases: ">= 1.19.5"
  why: Nothing calls the transport's terminateSession.
  source: StreamableHTTPClientTransport, in the bundle
  cells: [control http, delete-on-close, boolean-schema 2025-11-25, empty-cursor-for-ever, one-bad-item, one-invalid-schema]
  harms: [leak]
  rules: [delete-session]
- id: finished-call-cancelled
  title: A tool call is cancelled after its reply has come
  releases: ">= 1.19.5"
  why: A call gets the abort signal of the model's turn, which fires when that turn ends. The bundled SDK still listens to it after the reply.
  source: Protocol.request, in the bundle
  cells: [control 2025-11-25]
  rules: [cancel-own-pending]
- id: cursor-outlives-session
  title: A cursor of an expired session is sent in the new one
  releases: ">= 1.19.5"
  why: After a 404 the transport opens a new session, and sends the failed request again as it was.
  source: StreamableHTTPClientTransport, in the bundle
  cells: [session-expired-between-pages]
  rules: [cursor-per-session]
- id: older-schema-dialect
  title: A valid result is refused when its schema uses JSON Schema 2020-12 without saying so
  releases: ">= 1.19.5"
  why: Output schemas go to the bundled SDK's Ajv, which reads them as draft 7.
  source: AjvJsonSchemaValidator, in the bundle
  cells: [default-dialect 2025-11-25]
  rules: [default-dialect]
