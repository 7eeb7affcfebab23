
# With two parameters a grid still gives exact means. This one is finest near the middle.
grid <- expand.grid(u = seq(-9, 9, length.out = 1201), v = seq(-7, 7, length.out = 1201))
x <- {centre-x} + {scale-x} * sinh(grid$u); y <- {centre-y} + {scale-y} * sinh(grid$v)
log_mass <- log_density(x, y)
mass <- exp(log_mass - max(log_mass)) * cosh(grid$u) * cosh(grid$v)
show(c("exact-mean-x", "exact-mean-y"), c(weighted.mean(x, mass), weighted.mean(y, mass)))
