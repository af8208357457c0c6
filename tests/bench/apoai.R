# limma doing the work of `spotcheck analyse` on the ApoAI tables: Rscript apoai.R TARGETS FOLDER
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
targets <- readTargets(arguments[1])
raw <- read.maimages(targets$FileName, path = dirname(arguments[1]), quote = "", verbose = FALSE,
                     columns = list(R = "R", G = "G", Rb = "Rb", Gb = "Gb"),
                     annotation = c("Block", "Row", "Column", "ID", "Name"))
ratios <- normalizeWithinArrays(raw, getLayout(raw$genes))
fit <- eBayes(lmFit(ratios, cbind(control = 1, knockout = targets$Cy5 == "knockout")))
write.table(topTable(fit, coef = "knockout", number = Inf), file.path(arguments[2], "genes.tsv"), sep = "\t")
write.table(cbind(ratios$genes, ratios$M, ratios$A), file.path(arguments[2], "spots.tsv"), sep = "\t")
