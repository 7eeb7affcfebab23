show <- function(name, value) cat(sprintf("%s %.12g\n", name, value), sep = "")
