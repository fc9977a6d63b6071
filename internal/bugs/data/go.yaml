# Client bugs of the Go SDK. bugs.go describes the keys.
- link: https://github.com/modelcontextprotocol/go-sdk/commit/35f1b07
  title: A standalone stream whose content type has a charset is not read
  kind: http-status
  faulty: 1.4.0
  sound: 1.6.0
  transport: http
  revision: 2025-11-25
  scenario: get-stream-charset
  batch: 1
  caught-before: true
  quick: true
