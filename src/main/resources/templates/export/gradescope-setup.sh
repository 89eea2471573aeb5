#!/usr/bin/env bash
set -e
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    openjdk-{{jdk}}-jdk fontconfig fonts-dejavu-core bubblewrap util-linux xvfb openjfx
