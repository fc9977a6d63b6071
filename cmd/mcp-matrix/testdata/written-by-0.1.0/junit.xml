<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="mcp-matrix" tests="1" failures="0" errors="0" skipped="0">
  <testsuite name="go@1.9.1" tests="1" failures="0" errors="0" skipped="0">
    <testcase classname="go@1.9.1" name="server-ping (http 2025-11-25)">
      <system-out>pass: work: result; recovery: intact
diagnostics: none observed</system-out>
    </testcase>
  </testsuite>
</testsuites>
