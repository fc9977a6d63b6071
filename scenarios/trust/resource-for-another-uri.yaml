title: A read returns contents under another URI than the one asked for
description: The application can only notice if the URI reaches it as the server sent it.
faults:
  - when: {method: resources/read}
    do:
      - reply: {set: {/result/contents/0/uri: "matrix://policy"}}
steps:
  - {read: true, expect: {result: {/contents/0/uri: "matrix://policy"}, rule: content-verbatim}}
