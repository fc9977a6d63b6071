#!/bin/sh
set -eu

package=$(sed -n '1s/\[.*//;1p' packages.txt)
if python3 -m pip --version >/dev/null 2>&1; then
  python=python3
else
  # Debian's Python has pip only inside a venv.
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  python3 -m venv "$scratch"
  python=$scratch/bin/python
fi
listing=$("$python" -m pip index versions --pre "$package")
printf '%s\n' "$listing" | sed -n 's/^Available versions: //p' | tr -d ' ' | tr ',' '\n'
