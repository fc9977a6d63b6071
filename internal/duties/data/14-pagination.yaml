title: Pagination and caching
duties:
  - text: Assume no page size.
    level: must
    links:
      2025-11-25: server/utilities/pagination#pagination-model
      2026-07-28: server/utilities/pagination#pagination-model
    tests:
      - {rule: missing-cursor, scenarios: [one-item-a-page]}
      - {rule: opaque-cursor, scenarios: [opaque-cursor]}

  - text: End a list at the page that has no nextCursor.
    level: should
    links:
      2025-11-25: server/utilities/pagination#implementation-guidelines
      2026-07-28: server/utilities/pagination#implementation-guidelines
    tests:
      - {rule: missing-cursor, scenarios: [one-item-a-page, prompts-in-pages]}

  - text: Support lists with and without pages.
    level: should
    links:
      2025-11-25: server/utilities/pagination#implementation-guidelines
      2026-07-28: server/utilities/pagination#implementation-guidelines
    tests:
      - {rule: missing-cursor, scenarios: [one-item-a-page]}
      - {rule: valid-message, scenarios: [names-differ-by-case]}

  - text: Send a cursor back as it came, without reading it.
    level: must
    links:
      2025-11-25: server/utilities/pagination#implementation-guidelines
      2026-07-28: server/utilities/pagination#implementation-guidelines
    tests:
      - {rule: opaque-cursor, scenarios: [opaque-cursor]}

  - text: Keep no cursor from one session to the next.
    level: must
    links:
      2025-11-25: server/utilities/pagination#implementation-guidelines
    tests:
      - {rule: cursor-per-session, scenarios: [session-expired-between-pages]}

  - text: Do not take an empty cursor for the end.
    level: must
    links:
      2026-07-28: server/utilities/pagination#implementation-guidelines
    tests:
      - {rule: empty-cursor, scenarios: [empty-cursor]}

  - text: Serve no cached result for another method or other parameters.
    level: must
    links:
      2026-07-28: server/utilities/caching#cache-key
    tests:
      - {rule: cache-key, scenarios: [cache-other-parameters]}

  - text: Cache no result that took a round of input.
    level: must
    links:
      2026-07-28: server/utilities/caching#cache-key
    tests:
      - {rule: cache-key, scenarios: [cache-after-input]}

  - text: Count a result whose ttlMs is 0 as stale at once.
    level: should
    links:
      2026-07-28: server/utilities/caching#time-to-live-ttl-field
    tests:
      - {rule: ttl-expiry, scenarios: [zero-ttl]}

  - text: Count a result as fresh for its ttlMs.
    level: should
    links:
      2026-07-28: server/utilities/caching#time-to-live-ttl-field
    tests:
      - {rule: ttl-fresh, scenarios: [read-while-fresh]}
    graded-lower: The same page makes caching optional.

  - text: Read an absent ttlMs as 0.
    level: should
    links:
      2026-07-28: server/utilities/caching#time-to-live-ttl-field
    tests:
      - {rule: tolerance, scenarios: [missing-ttl]}
    graded-lower: The text expects this only from older servers.

  - text: Read a negative ttlMs as 0.
    level: should
    links:
      2026-07-28: server/utilities/caching#time-to-live-ttl-field
    tests:
      - {rule: bad-ttl, scenarios: [negative-ttl]}

  - text: Fetch a stale result again when it is next needed.
    level: should
    links:
      2026-07-28: server/utilities/caching#freshness-calculation
    tests:
      - {rule: ttl-expiry, scenarios: [ttl-passes]}

  - text: Do not use ttlMs as an interval for polling.
    level: should
    links:
      2026-07-28: server/utilities/caching#freshness-calculation
    tests:
      - {rule: no-ttl-polling, scenarios: [ttl-passes-unused]}

  - text: When polling all the same, add jitter and back off.
    level: must
    links:
      2026-07-28: server/utilities/caching#freshness-calculation
    untested: no-measure

  - text: Fetch a page again when that page is stale.
    level: should
    links:
      2026-07-28: server/utilities/caching#interaction-with-pagination
    tests:
      - {rule: ttl-expiry, scenarios: [second-page-stale]}

  - text: Read a list from its start when a consistent view is needed.
    level: should
    links:
      2026-07-28: server/utilities/caching#interaction-with-pagination
    untested: host

  - text: Start a list again when its cursor is refused.
    level: should
    links:
      2026-07-28: server/utilities/caching#interaction-with-pagination
    tests:
      - {rule: stale-cursor, scenarios: [stale-cursor]}
