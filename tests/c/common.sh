# shellcheck shell=bash
# What tests/c/run and .ci/c share. Both run in the checkout's root.

# shellcheck disable=SC2034 # The scripts that source this file use it.
WARNINGS=(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Werror)

# snippets LANGUAGE FOLDER FILE...: writes each fenced block of that language to a file of its own,
# named for its page and line.
snippets() {
    local language=$1 folder=$2
    shift 2
    mkdir -p "$folder"
    awk -v language="$language" -v folder="$folder" '
        /^```/ && out { close(out); out = ""; next }
        out { print > out }
        $0 == "```" language {
            page = FILENAME
            gsub(/.*\/|\.md$/, "", page)
            out = sprintf("%s/%s-%03d.%s", folder, page, FNR, language)
        }' "$@"
}

# passes NAME COMMAND...: reports a command as a test. Its output is shown only if it fails.
passes() {
    local name=$1 output
    shift
    if output=$("$@" 2>&1); then
        echo "test $name ... ok"
    else
        printf '%s\ntest %s ... FAILED\n' "$output" "$name"
        return 1
    fi
}
