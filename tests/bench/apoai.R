# limma doing the work of `spotcheck analyse` on the ApoAI tables: Rscript apoai.R TARGETS FOLDER plain|best
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
targets <- readTargets(arguments[1])
raw <- read.maimages(targets$FileName, path = dirname(arguments[1]), quote = "", verbose = FALSE,
                     columns = list(R = "R", G = "G", Rb = "Rb", Gb = "Gb"),
                     annotation = c("Block", "Row", "Column", "ID", "Name"))
best <- arguments[3] == "best"
if (best) raw <- backgroundCorrect(raw, "normexp", offset = 50, verbose = FALSE)
ratios <- normalizeWithinArrays(raw, getLayout(raw$genes))
design <- cbind(control = 1, knockout = targets$Cy5 == "knockout")
fit <- eBayes(lmFit(ratios, design, weights = if (best) arrayWeights(ratios, design)), trend = best, robust = best)
write.table(topTable(fit, coef = "knockout", number = Inf), file.path(arguments[2], "genes.tsv"), sep = "\t")
write.table(cbind(ratios$genes, ratios$M, ratios$A), file.path(arguments[2], "spots.tsv"), sep = "\t")
