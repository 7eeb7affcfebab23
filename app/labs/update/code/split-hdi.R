starts <- seq(0, {level}, length.out = 200001)  # a split HDI leaves out the widest gap
left <- qbeta(starts, a, b); right <- qbeta(pmin(starts + 1 - {level}, 1), a, b)
show(c("upper", "lower2"), c(left[which.max(right - left)], right[which.max(right - left)]))
