#!/bin/sh
# See README.md. Needs a JDK {{java}} or later, and no network.
cd "$(dirname "$0")" || exit 2
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar lib/arbiter-check.jar \
    {{command}} --rubric assignment/rubric.yaml "$@"
