#!/bin/sh
# 1.x was published as the sdk package, and 2.x as the client package.
set -eu

old=$(npm view @modelcontextprotocol/sdk versions --json)
new=$(npm view @modelcontextprotocol/client versions --json)
node -e 'console.log(process.argv.slice(1).flatMap((list) => JSON.parse(list)).join("\n"))' "$old" "$new"
