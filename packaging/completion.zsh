#compdef spotcheck
local subcommand=
((CURRENT == 2)) || subcommand=$words[2]
local lister=${functions_source[_spotcheck]:h}/../../spotcheck/completion-words
local -a choices=(${(f)"$($lister $words[1] "$subcommand" "$words[CURRENT - 1]" "$words[CURRENT]")"})
compadd -a choices
[[ -n $choices && -n $subcommand ]] || _files
