#!/bin/sh
# packages.txt names the package under test, with its extras, and then any others that the harness imports.
set -eu

python=$(python3 -c 'import sys; print(sys.executable)')
"$python" -c 'import sys; sys.version_info >= (3, 11) or sys.exit("the harness needs Python 3.11 or newer")'

# uv reads none of pip's settings, so it would go round a mirror that only they name.
pip_has_mirror() {
  [ -n "${PIP_INDEX_URL:-}${PIP_EXTRA_INDEX_URL:-}${PIP_NO_INDEX:-}" ] ||
    "$python" -m pip config list 2>/dev/null | grep -Eq 'index-url=|no-index='
}

if command -v uv >/dev/null && ! pip_has_mirror; then
  uv venv --quiet --no-project --python "$python" out/venv
  install() { uv pip install --python out/venv --compile-bytecode --no-sources "$@"; }
else
  "$python" -m venv out/venv
  install() { out/venv/bin/python -m pip install --quiet --disable-pip-version-check "$@"; }
fi

if [ -n "${SDK_SOURCE:-}" ] && [ ! -e "$SDK_SOURCE/.git" ]; then
  # The SDK takes its version from git's tags, and does not build without one.
  export UV_DYNAMIC_VERSIONING_BYPASS=0.0.0
fi
"$python" recipe.py requirements >requirements.txt
install -r requirements.txt

# A second install replaces a package even where the first one's constraints forbid it.
if [ -n "${SDK_WITH:-}" ]; then
  printf '%s\n' "$SDK_WITH" | sed 's/ /==/' >forced.txt
  install -r forced.txt
fi

out/venv/bin/python -E recipe.py record
cp -R harness out/
out/venv/bin/python -E -m compileall -q out/harness
