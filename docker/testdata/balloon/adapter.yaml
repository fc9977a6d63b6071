# The TypeScript harness, which fills the memory when an order has the word "inflate".
format: 1
name: balloon
base: typescript
version: 2.6.0
toolchain:
  programs: [node, npm]
  version: [node, --version]
build: [sh, build.sh]
run:
  - node
  - --import
  - >-
    data:text/javascript,const parse = JSON.parse, kept = [];
    JSON.parse = (...args) => { while (String(args[0]).includes("inflate")) kept.push(Buffer.alloc(1e7, 1)); return parse(...args); };
  - harness.mjs
