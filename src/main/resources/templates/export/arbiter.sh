#!/bin/sh
# Grades one submission: arbiter.sh PLATFORM FOLDER. The options keep this JVM and its worker
# within 768 MB and 100 threads.
here=$(cd "$(dirname "$0")" && pwd)
export LC_ALL=C.UTF-8
exec java -Xmx160m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=2 -XX:-UsePerfData \
    -Darbiter.startSeconds=90 -jar "$here/arbiter.jar" hosted "$1" "$2" --lang {{language}} --rubric "$here/assignment/rubric.yaml"
