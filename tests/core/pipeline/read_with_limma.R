# Prints what limma reads from a GPR and a GAL: Rscript read_with_limma.R GPR GAL
options(warn = 2)
library(limma)
files <- commandArgs(trailingOnly = TRUE)
raw <- read.maimages(files[1], source = "genepix", verbose = FALSE)
gal <- readGAL(files[2])
write.table(data.frame(gpr_name = raw$genes$Name, gal_name = gal$Name, R = raw$R[, 1], Gb = raw$Gb[, 1],
                       spot_rows = raw$printer$nspot.r),
            sep = "\t", quote = FALSE, row.names = FALSE)
