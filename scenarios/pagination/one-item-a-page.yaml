title: The server lists one tool a page
transports: [http]
checks: all
server: {page-size: 1}
steps:
  - list: tools
    pages: all
    expect: {outcome: result, items: [ping, work], rule: missing-cursor}
