# Sourced by the other scripts, from the root of the checkout.

# once NAME COMMAND...: runs COMMAND, unless it has succeeded with these dependencies before.
once() {
    stamp=".venv/$1.stamp"
    shift
    editor=src/greedysnake/web/features/lab/code_editor.js
    wanted="$PWD $(cat pyproject.toml package-lock.json hatch_build.py $editor | cksum)"
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        "$@"
        printf '%s\n' "$wanted" >"$stamp"
    fi
}

# install_project REQUIREMENT: an editable install, whose build also fetches the runtime.
# Playing needs no compiled engine, and scripts/test compiles it while it does other things.
install_project() {
    echo "Installing greedysnake into .venv ..." >&2
    GREEDYSNAKE_COMPILE=0 \
        .venv/bin/python -m pip install --quiet --disable-pip-version-check --editable "$1"
}

# pip comes last into a new environment, so a half-made one is made again.
if [ ! -x .venv/bin/python ] || [ ! -e .venv/bin/pip ]; then
    python="${PYTHON:-python3}"
    if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
        echo "greedysnake needs Python 3.11 or newer. Set PYTHON to the path of one." >&2
        exit 1
    fi
    "$python" -m venv --clear .venv
fi

# `git clean` can take the runtime and leave the environment.
[ -e src/greedysnake/web/static/runtime/codemirror.js ] || rm -f .venv/*.stamp
