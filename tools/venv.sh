# Sourced by `play` and `check`, with $root set. Makes .venv, and again whenever requirements.txt changes.
venv="$root/.venv"
if ! cmp -s "$root/requirements.txt" "$venv/requirements.txt" || ! [ -x "$venv/bin/python" ]; then
    python=
    for name in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            python=$name
            break
        fi
    done
    if [ -z "$python" ]; then
        echo "midnight21: Python 3.11 or later is needed, and none was found" >&2
        exit 2
    fi
    echo "Setting up .venv from requirements.txt..." >&2
    if ! "$python" -m venv --clear "$venv" >&2; then
        echo "midnight21: .venv could not be made; on Debian or Ubuntu, install python3-venv" >&2
        exit 2
    fi
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -r "$root/requirements.txt" >&2
    cp "$root/requirements.txt" "$venv/requirements.txt" # last, so that a broken install is tried again
fi
