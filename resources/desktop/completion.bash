# Bash completion for b2scene and b2scene-cli. Commands and flags come from the program's own help.
_b2scene() {
    local program=$1 word=$2 previous=$3 command=() choices
    [[ $program == *-cli && $COMP_CWORD -gt 1 ]] && command=("${COMP_WORDS[1]}")
    [[ ${command[0]} == project && $COMP_CWORD -gt 2 ]] && command+=("${COMP_WORDS[2]}")
    local help
    help=$("$program" "${command[@]}" --help 2>/dev/null)

    if [[ $previous == --target || $previous == --engine || $previous == --origin || $previous == --view ]]; then
        choices=$(sed -n "s/.*${previous}[^{]*{\([^}]*\)}.*/\1/p" <<<"$help" | tr , ' ')
    elif [[ $word == -* ]]; then
        choices=$(grep -E '^ +-' <<<"$help" | grep -oE -- '--[a-z][a-z-]*' | sort -u)
    elif [[ $program == *-cli && ($COMP_CWORD -eq 1 || ${command[*]} == project) ]]; then
        choices=$(sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p' <<<"$help")
    fi
    # With no choices, -o default offers files.
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _b2scene b2scene b2scene-cli
