#!/bin/sh
set -e
cd "$(dirname "$0")/.."
mkdir -p results
# Students' code may run as another user, who must see none of this.
if [ "$(id -u)" = 0 ]; then chmod go-rwx ./*; fi
exec sh tests/arbiter.sh prairielearn "$PWD"
