_spotcheck() {
    local word=${COMP_WORDS[COMP_CWORD]} subcommand= words
    ((COMP_CWORD == 1)) || subcommand=${COMP_WORDS[1]}
    words=$("${BASH_SOURCE%/*}/../../spotcheck/completion-words" "$1" "$subcommand" "${COMP_WORDS[COMP_CWORD - 1]}" "$word")
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ -z $subcommand ]]; then # The window opens files too.
        compopt -o filenames 2>/dev/null || true
        mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$word")
    fi
}
complete -o default -F _spotcheck spotcheck
