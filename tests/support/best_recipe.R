# Prints the IDs that limma calls for treated/control, as an expert would run it: TARGETS [CROSSING_COLUMN]
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
targets <- readTargets(arguments[1])
raw <- read.maimages(targets$FileName, path = dirname(arguments[1]), quote = "", verbose = FALSE,
                     columns = list(R = "R", G = "G", Rb = "Rb", Gb = "Gb"),
                     annotation = c("Block", "Row", "Column", "ID"))
corrected <- backgroundCorrect(raw, "normexp", offset = 50, verbose = FALSE)
ratios <- normalizeWithinArrays(corrected, getLayout(raw$genes))
# The intercept is the dye term, or in a reference design the control over the reference.
design <- cbind(intercept = 1, treated = (targets$Cy5 == "treated") - (targets$Cy3 == "treated"))
if (!is.na(arguments[2]) && nzchar(arguments[2]))
    design <- cbind(design, model.matrix(~ factor(targets[[arguments[2]]]))[, -1])
fit <- eBayes(lmFit(ratios, design, weights = arrayWeights(ratios, design)), trend = TRUE, robust = TRUE)
writeLines(raw$genes$ID[which(p.adjust(fit$p.value[, "treated"], "BH") < 0.05)])
