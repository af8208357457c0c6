# Prints the seconds that one step takes, inside R, on a matrix of floats stored row by row:
# Rscript matrix.R STEP FILE ROWS COLUMNS
suppressMessages(library(limma))
arguments <- commandArgs(trailingOnly = TRUE)
size <- as.integer(arguments[3:4])
values <- matrix(readBin(arguments[2], "double", prod(size), size = 4), size[1], byrow = TRUE)
step <- switch(arguments[1],
    quantile = function() normalizeQuantiles(values),
    loess = function() normalizeCyclicLoess(values, method = "fast"),
    pca = function() prcomp(t(values), rank. = 4),
    cluster = function() hclust(dist(values)))
cat(min(replicate(2, { start <- Sys.time(); step(); as.numeric(Sys.time() - start, units = "secs") })))
