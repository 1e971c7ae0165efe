# shellcheck shell=sh
# Playing the real interface in a private tmux. The caller sets `scratch` to a folder of its own.

terminal() {
    tmux -S "${scratch:?}/tmux" -f /dev/null "$@"
}

# await WHAT COMMAND...
await() {
    what=$1 deadline=$(($(date +%s) + 60))
    shift
    until "$@"; do
        [ "$(date +%s)" -lt $deadline ] || fail "No $what in: $(terminal capture-pane -p)"
        sleep 0.1
    done
}

shows() {
    terminal capture-pane -p | grep -qF -- "$1"
}

# press TEXT KEYS...: types the keys, then waits for the text.
press() {
    text=$1
    shift
    terminal send-keys "$@"
    await "'$text'" shows "$text"
}
