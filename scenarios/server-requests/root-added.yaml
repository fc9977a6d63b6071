title: The application adds a root after it has connected
description: Only an SDK that keeps the roots itself can know of the change.
transports: [http]
revisions: [2025-11-25]
checks: all
client: {roots: true}
requires:
  method: initialize
  json: {/params/capabilities/roots/listChanged: true}
  as: notifications of changed roots
steps:
  - {add-root: "file:///second", expect: {outcome: result, rule: roots-changed}}
expect:
  - {wire: {method: notifications/roots/list_changed}, rule: roots-changed}
