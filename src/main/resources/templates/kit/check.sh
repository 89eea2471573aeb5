#!/bin/sh
# Checks your work on the visible cases. Needs a JDK {{java}} or later, and no network.
cd "$(dirname "$0")" || exit 2
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar lib/arbiter-check.jar \
    check . --rubric assignment/rubric.yaml "$@"
