#!/usr/bin/env bash
# The gate of action.yml, which gives it each input as an INPUT_ variable.
set -euo pipefail

: "${INPUT_ADAPTER:?the action needs the input adapter, such as go}"
# Outside the workspace, the report cannot become part of the working copy that is built.
report=$(mktemp -d "$RUNNER_TEMP/mcp-matrix-report.XXXXXX")
echo "report=$report" >>"$GITHUB_OUTPUT"

copy="$INPUT_ADAPTER@path:${INPUT_PATH:-.}"
if [[ -n $INPUT_BASELINE ]]; then
  command=(run --sdk="$copy" --baseline="$INPUT_BASELINE")
  arguments=(--)
else
  command=(compare)
  arguments=(-- "$INPUT_ADAPTER@${INPUT_AGAINST:-latest}" "$copy")
fi
command+=(--out="$report" --junit="$report/junit.xml" --runtime="${INPUT_RUNTIME:-auto}")
[[ -z $INPUT_TRANSPORT ]] || command+=(--transport="$INPUT_TRANSPORT")
[[ -z $INPUT_REVISION ]] || command+=(--revision="$INPUT_REVISION")

# A glob such as status-* names scenarios, so it must not match files here.
set -o noglob
for scenario in $INPUT_SCENARIOS; do
  arguments+=("$scenario")
done
exec "$RUNNER_TEMP/mcp-matrix" "${command[@]}" "${arguments[@]}"
