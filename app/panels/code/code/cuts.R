cuts <- c(1 - {level}, 1 + {level}) / 2
