#!/bin/sh
# Runs ruff and mypy --strict on a copy of this folder, against the packages that it is written for.
# Given the folder of an adapter that has this one as its base, it checks the two laid over each other.
set -eu

here=$(dirname "$0")
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -R "$here/." "$copy"
cp -R "${1:-$here}/." "$copy"
cd "$copy"

python3 -m venv --without-pip venv
if command -v uv >/dev/null; then
  install() { uv pip install --quiet --python venv "$@"; }
else
  venv/bin/python -m ensurepip >/dev/null
  install() { venv/bin/python -m pip install --quiet --disable-pip-version-check "$@"; }
fi

SDK_SOURCE='' SDK_VERSION=$(sed -n 's/^version: //p' adapter.yaml) venv/bin/python recipe.py requirements >requirements.txt
install -r requirements.txt ruff mypy
venv/bin/ruff check recipe.py harness
venv/bin/ruff format --diff recipe.py harness

# Each line names a module to check with main.py, then any requirement that it needs beyond the pinned ones.
# mypy follows the module's imports, so that shared code is checked against every major that runs it.
while read -r module requirement; do
  if [ -n "$requirement" ]; then install "$requirement"; fi
  venv/bin/mypy --strict recipe.py harness/main.py "harness/$module.py"
done <typed.txt
