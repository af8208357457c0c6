function __spotcheck_words
    set -l before (commandline --current-process --tokenize --cut-at-cursor)
    set -l word (commandline --current-token)
    set -l lister (dirname (functions --details __spotcheck_words))/../../spotcheck/completion-words
    $lister $before[1] "$before[2]" "$before[-1]" "$word"
end
complete --command spotcheck --arguments '(__spotcheck_words)'
