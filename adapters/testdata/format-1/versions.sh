#!/bin/sh
echo versions >>"$SAMPLE_LOG"
printf '%s\n' 1.10.0 0.9.0 2.0.0rc1 v1.2.0 1.0.0 'a warning' 1.9.0 1.2.0
