#!/usr/bin/env bash
set -e
cd "$(dirname "$0")"
mkdir -p results
# Students' code may run as another user, who must see none of this.
chmod go-rwx ./*
exec sh source/arbiter.sh gradescope "$PWD"
