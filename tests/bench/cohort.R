# limma doing the work of `spotcheck analyse` on GPRs in the groups A and B: Rscript cohort.R TARGETS FOLDER
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
targets <- readTargets(arguments[1])
read <- function(...) read.maimages(targets$FileName, path = dirname(arguments[1]), source = "genepix", verbose = FALSE, ...)
correct <- function(raw) backgroundCorrect(raw, "normexp", offset = 50, verbose = FALSE)
if (is.null(targets$Cy5)) {
    values <- normalizeBetweenArrays(correct(read(green.only = TRUE, columns = list(E = "F635 Mean", Eb = "B635 Median"))))
    bySpot <- values$E
    design <- cbind(A = 1, B = targets$Group == "B")
} else {
    values <- normalizeWithinArrays(correct(read()))
    bySpot <- cbind(values$M, values$A)
    design <- cbind(A = 1, B = targets$Cy5 == "B")
}
weights <- arrayWeights(values, design)
correlation <- if (!is.null(targets$Patient))
    duplicateCorrelation(values, design, block = targets$Patient, weights = weights)$consensus.correlation
fit <- lmFit(values, design, weights = weights, block = targets$Patient, correlation = correlation)
fit <- eBayes(fit, trend = TRUE, robust = TRUE)
write.table(topTable(fit, coef = "B", number = Inf), file.path(arguments[2], "genes.tsv"), sep = "\t")
write.table(cbind(values$genes, bySpot), file.path(arguments[2], "spots.tsv"), sep = "\t")
