# limma's plain fit to a matrix.tsv: TARGETS MATRIX DESIGN COEFFICIENTS OUTPUT
# DESIGN is a formula in the sheet's columns, and COEFFICIENTS a pattern for those to test.
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
targets <- readTargets(arguments[1])
values <- as.matrix(read.delim(arguments[2], quote = "")[, -(1:2)])
design <- model.matrix(as.formula(arguments[3]), targets)
design <- design[, !colnames(design) %in% suppressWarnings(nonEstimable(design)), drop = FALSE]
fit <- eBayes(suppressWarnings(lmFit(values, design)))
tested <- grep(arguments[4], colnames(design))
result <- if (length(tested) > 1) {
    # With missing values, limma's F is only close, as it takes every gene to have the same correlations.
    top <- topTable(fit, tested, number = Inf, sort.by = "none")
    data.frame(score = ifelse(complete.cases(values), top$F, NA), p = top$P.Value)
} else {
    data.frame(score = fit$t[, tested], p = fit$p.value[, tested], B = fit$lods[, tested])
}
write.table(result, arguments[5], sep = "\t", quote = FALSE, row.names = FALSE)
