#!/usr/bin/env bash
# examples.sh STARWRIGHT_CLI [PAGE...]
# Runs the examples of the README and the manual as a reader would: each page from top to bottom, in a folder that
# stage.sh has filled. These are the `sh` blocks that call starwright-cli, and the `sql` and `query` blocks.
# Of a block that begins with "# Needs", only the usage is checked.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
PATH=$(cd "$(dirname "$1")" && pwd):$PATH
shift
(($#)) || set -- "$here"/../../README.md "$here"/../../docs/*.md
export LC_ALL=C.UTF-8 LANGUAGE=en HOME=$scratch XDG_CONFIG_HOME=$scratch/config XDG_STATE_HOME=$scratch/state
export GIT_CONFIG_NOSYSTEM=1
unset "${!GIT_DIR@}" "${!GIT_INDEX_FILE@}" "${!GIT_WORK_TREE@}" # A git hook sets these.
most_unrunnable=2

# Writes each fenced block of a page into a folder, as LINE.LANGUAGE.
split_blocks() {
    awk -v folder="$2" '
        /^ *```/ { file = file ? "" : sprintf("%s/%04d.%s", folder, NR, substr($1, 4)); next }
        file { print > file }' "$1"
}

is_example() {
    [[ $1 == *.sql || $1 == *.query ]] || grep -Eq '^ *(xvfb-run .*)?starwright-cli [a-z]' "$1"
}

run_block() {
    case $1 in
    *.sh) bash -eux -o pipefail "$1" ;;
    *.sql) sqlite3 -bail "$(ls ./*.sqlite 2>/dev/null || echo my.galaxy)" <"$1" ;;
    *.query) xargs -d '\n' -t -n 1 starwright-cli query my.galaxy --count <"$1" ;;
    *) echo "A block that calls starwright-cli must be marked as sh." && false ;;
    esac
}

# Exit code 1 is for what the block needs, and 2 for wrong usage.
check_usage() {
    bash -eux -c 'starwright-cli() { command starwright-cli "$@" || (($? == 1)); }; source "$0"' "$1"
}

mkdir "$scratch/common"
(cd "$scratch/common" && "$here/stage.sh") >"$scratch/log" 2>&1 || { cat "$scratch/log" && exit 1; }

ran=0 unrunnable=0 failed=0
for page; do
    name=$(basename "$page" .md)
    blocks=$scratch/blocks/$name
    mkdir -p "$blocks"
    split_blocks "$page" "$blocks"
    folder=$scratch/$name
    for block in "$blocks"/*; do
        [[ -f $block ]] && is_example "$block" || continue
        if [[ ! -d $folder ]]; then
            cp -r "$scratch/common" "$folder"
            (cd "$folder" && "$here/stage.sh" "$name") >"$scratch/log" 2>&1 || { cat "$scratch/log" && exit 1; }
        fi
        if [[ $(head -n 1 "$block") == "# Needs "* ]]; then
            try=check_usage && ((++unrunnable))
        else
            try=run_block && ((++ran))
        fi
        if ! (cd "$folder" && $try "$block") >"$scratch/log" 2>&1; then
            line=$(basename "${block%.*}")
            echo "FAILED: $name.md:$((10#$line))" && tail -n 8 "$scratch/log"
            ((++failed))
        fi
    done
done

echo "Ran $ran blocks, and checked the usage of $unrunnable. Failed: $failed."
((unrunnable <= most_unrunnable)) || { echo "FAILED: Give stage.sh what those blocks need." && exit 1; }
((ran > 0 && failed == 0))
