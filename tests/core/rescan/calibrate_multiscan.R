# aroma.light's estimate from a table with a column of foregrounds for each scan: Rscript calibrate_multiscan.R TABLE
suppressMessages(library(aroma.light))
scans <- as.matrix(read.delim(commandArgs(trailingOnly = TRUE)[1]))
write.table(data.frame(signal = calibrateMultiscan(scans)[, 1]), quote = FALSE, row.names = FALSE)
