# limma's matrix and moderated t for a one-colour sheet: TARGETS BACKGROUND OFFSET BETWEEN FOLDER
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
targets <- readTargets(arguments[1])
tables <- lapply(file.path(dirname(arguments[1]), targets$FileName), function(file) {
    table <- read.delim(file, skip = grep("^.Block", readLines(file))[1] - 1, check.names = FALSE)
    table[table$ID != "empty", ]
})
raw <- new("EListRaw", list(E = sapply(tables, `[[`, "F635 Mean"), Eb = sapply(tables, `[[`, "B635 Median")))
corrected <- backgroundCorrect(raw, arguments[2], offset = as.numeric(arguments[3]), normexp.method = "mle", verbose = FALSE)
values <- avereps(suppressWarnings(normalizeBetweenArrays(corrected, arguments[4]))$E, tables[[1]]$ID)
colnames(values) <- targets$FileName
fit <- eBayes(lmFit(values, model.matrix(~ I(targets$visit == "Post"))))
write.table(data.frame(id = rownames(values), values, ratio = fit$coefficients[, 2], t = fit$t[, 2], check.names = FALSE),
            file.path(arguments[5], "limma.tsv"), sep = "\t", quote = FALSE, row.names = FALSE)
