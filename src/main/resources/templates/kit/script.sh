#!/bin/sh
# See README.md. Needs a JDK {{java}} or later, and no network.
if [ "$1" = --version ]; then echo "{{version}}"; exit 0; fi
cd "$(dirname "$0")" || exit 2
if [ -n "$JAVA_HOME" ] && [ -x "$JAVA_HOME/bin/java" ]; then PATH=$JAVA_HOME/bin:$PATH; fi
version=$(java --full-version 2>/dev/null)
feature=${version#* }
feature=${feature%%[!0-9]*}
if [ "${feature:-0}" -lt {{java}} ]; then
    echo "Java {{java}} or later was not found. Install a JDK, or set JAVA_HOME to the folder of the one that your IDE uses." >&2
    exit 2
fi
set -- -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData -Xms64m -jar lib/arbiter-check.jar \
    {{command}} --rubric assignment/rubric.yaml "$@"
{{^archived}}
exec java "$@"
{{/archived}}
{{#archived}}

# The first check notes which classes it loads, and an archive of them makes later ones faster.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/arbiter/kit
archive=$cache/$({ echo "$version {{jar}}"; ls -lin lib/arbiter-check.jar; } | cksum | tr -d ' ').jsa
if [ -f "$archive" ]; then exec java -XX:SharedArchiveFile="$archive" -Xlog:disable "$@"; fi
case " $* " in *' --watch '* | *' --help '*) exec java "$@" ;; esac
mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ] || exec java "$@"
java -XX:DumpLoadedClassList="$cache/$$" "$@"
status=$?
# That takes seconds, so nobody waits for it.
(
    trap '' HUP
    if [ $status -lt 2 ]; then
        rm -f "$cache"/*.jsa
        java -Xshare:dump -XX:SharedClassListFile="$cache/$$" -XX:SharedArchiveFile="$cache/$$.draft" \
            -cp lib/arbiter-check.jar && mv -f "$cache/$$.draft" "$archive"
    fi
    rm -f "$cache/$$" "$cache/$$.draft"
) >/dev/null 2>&1 &
exit $status
{{/archived}}
