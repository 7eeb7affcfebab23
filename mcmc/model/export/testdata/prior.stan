// No data: Neal's funnel
parameters {
  real v;
  real<multiplier=exp(v / 2)> x1;  // non-centred
  real<lower=v, upper=v + 1.0 / 2> u;
  real<lower=1, upper=4> w;
  real<lower=0, upper=0.8> z;
  real<lower=0.2, upper=1> q;
  real<lower=v> t;
  real<lower=0, upper=3> s;
}
model {
  v ~ normal(0, 1);
  x1 ~ normal(0, exp(v / 2));
  u ~ uniform(v, v + 1.0 / 2);
  w ~ normal(0, 2) T[1, 4];
  z ~ gamma(3, exp(v / 4)) T[, 0.8];
  q ~ beta(2, 3) T[0.2, ];
  t ~ student_t(9, v, 1);  // only one half
  target += student_t_lpdf(s | 4, 0, w) - beta_lcdf((3 / w)^2 / (4 + (3 / w)^2) | 0.5, 4.0 / 2);
}
generated quantities {
  real positive = x1 > 0;
}
