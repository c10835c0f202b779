# shellcheck shell=bash
# Completes burnish's command line. Commands and options are parsed from the output of --help.

_burnish() {
    local current=$2 previous=$3 commands candidates=
    local -a command=()
    commands=$("$1" --help | sed -n 's/^  burnish \([a-z]*\) .*/\1/p')
    ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=("${COMP_WORDS[1]}")

    case $previous in
    --view) candidates='front back left right top bottom' ;;
    --size) candidates='1280x720 1920x1080 3840x2160' ;;
    *)
        if [[ $current == -* ]]; then
            candidates=$("$1" "${command[@]}" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
        elif ((COMP_CWORD == 1)); then
            candidates=$commands
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$candidates" -- "$current")
}

# Without a match, the shell falls back to file name completion.
complete -o default -F _burnish burnish
