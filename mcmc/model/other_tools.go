package model

import (
	"slices"
	"strings"

	"bayeslab/mcmc/model/dist"
	"bayeslab/mcmc/model/syntax"
)

// These pair other tools' names, squeezed, with ours. Those of the first take the same arguments in the same order.
const (
	sameArguments = " dexp:exponential exp:exponential expo:exponential expon:exponential" +
		" dunif:uniform unif:uniform u:uniform dbern:bernoulli bern:bernoulli dbinom:binomial binom:binomial bin:binomial" +
		" dpois:poisson pois:poisson poi:poisson po:poisson dbeta:beta be:beta dgamma:gamma ga:gamma dcauchy:cauchy" +
		" t:student_t student:student_t dstudent:student_t doubleexponential:laplace inversegamma:inv_gamma ig:inv_gamma" +
		" dinvgamma:inv_gamma negbinomial2:neg_binomial dhalfnorm:half_normal halfnorm:half_normal halft:half_student_t" +
		" dflat:flat dweibull:weibull betabin:beta_binomial "
	otherArguments = " dt:student_t dlnorm:lognormal dweib:weibull ddexp:laplace dlaplace:laplace dbin:binomial" +
		" negativebinomial:neg_binomial dnegbin:neg_binomial dnbinom:neg_binomial negbin:neg_binomial nb:neg_binomial" +
		" dgampois:neg_binomial dbetabinom:beta_binomial stdnormal:normal n:normal dnorm:normal norm:normal" +
		" gaussian:normal 𝒩:normal" +
		" chisquare:gamma chisquared:gamma dchisq:gamma invchisquare:inv_gamma scaledinvchisquare:inv_gamma "
	withLinks = " bernoullilogit:bernoulli binomiallogit:binomial poissonlog:poisson "
)

// paired looks a name up in a list of " theirs:ours" pairs, or gives "".
func paired(pairs, name string) string {
	_, rest, _ := strings.Cut(pairs, " "+squeezed(withoutPackage(name))+":")
	ours, _, _ := strings.Cut(rest, " ")
	return ours
}

// withoutPackage takes the pm from pm.Normal.
func withoutPackage(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// isDistribution reports a call that can only be meant as one.
func (c *checker) isDistribution(term *syntax.Term) bool {
	mayBeProduct := len(term.Args) == 1 && c.definitions[term.Name] != nil // as in beta(x - 1)
	if term.Kind != syntax.Call || mayBeProduct || slices.Contains(Functions, strings.ToLower(term.Name)) {
		return false
	}
	isShort := len(term.Name) < 4
	return dist.Named(term.Name) != nil || !isShort && paired(sameArguments+otherArguments, term.Name) != ""
}

// whyOutside says why a distribution cannot be had, or gives "".
func whyOutside(name string) string {
	has := func(parts ...string) bool {
		for _, part := range parts {
			if strings.Contains(squeezed(name), part) {
				return true
			}
		}
		return false
	}
	switch {
	case has("multinorm", "multivariate", "mvn", "dmnorm", "multistudent", "lkj", "wish"):
		return "Matrices and correlated group effects are not in this language. Give each effect a prior of its own."
	case has("mix", "zeroinfl", "dzi", "hurdle"):
		return "Mixtures are not in this language."
	case has("categorical", "dcat", "multinom", "dmulti", "dirich", "ordered", "dordlogit"):
		return "Vectors of chances are not in this language. For two categories, use bernoulli or binomial."
	}
	return ""
}

func (c *checker) failDistribution(call *syntax.Term) {
	span, key := c.nameSpan(call), squeezed(withoutPackage(call.Name))
	var names, args []string
	for _, family := range dist.Families {
		names = append(names, family.Name)
	}
	for _, arg := range call.Args {
		args = append(args, c.Source(arg.Span))
	}
	pointTo := func(name string) *syntax.Problem {
		return c.fail(span, "There is no “%s” here. Write %s.", call.Name, dist.Named(name).Signature())
	}
	same, other, linked := paired(sameArguments, key), paired(otherArguments, key), paired(withLinks, key)
	switch {
	case whyOutside(call.Name) != "":
		c.fail(span, "%s", whyOutside(call.Name))
	case (other == "normal" || other == "lognormal") && len(args) == 2:
		c.askAboutSpread(call, other, args[0], args[1])
	case key == "stdnormal":
		offer(pointTo(other), writeCall(call, other, "0", "1"))
	case key == "dbin" && len(args) == 2:
		offer(pointTo(other), writeCall(call, other, args[1], args[0]))
	case other != "":
		pointTo(other).Message += " Its arguments may not be the ones that you have."
	case linked != "" && len(args) > 0:
		inverse := "inv_logit("
		if linked == "poisson" {
			inverse = "exp("
		}
		args[len(args)-1] = inverse + args[len(args)-1] + ")"
		offer(pointTo(linked), writeCall(call, linked, args...))
	case same != "":
		offer(pointTo(same), syntax.Write(span, same))
	case len(nearest(key, names)) == 1:
		near := nearest(key, names)[0]
		offer(pointTo(near), syntax.Write(span, near))
	case slices.Contains(Functions, call.Name):
		c.fail(span, "%s is a function, and after ~ comes a distribution. To define a name, write =.", call.Name)
	default:
		c.fail(span, "There is no distribution “%s”. There are %s.", call.Name, strings.Join(names, ", "))
	}
}

func (c *checker) askAboutSpread(call *syntax.Term, family, mean, spread string) {
	problem := c.fail(c.nameSpan(call), "Books and tools differ on what %s takes after the mean: the sd, the variance or "+
		"the precision (1 / variance). Which is %s? Here, %s takes the sd.", call.Name, c.quote(call.Args[1]), family)
	root := "sqrt(" + spread + ")"
	if square := call.Args[1]; square.Kind == syntax.Binary && square.Name == "^" && square.Args[1].Value == 2 {
		root = c.operand(square.Args[0])
	}
	for i, sd := range []string{spread, root, "1 / " + root} {
		repair := writeCall(call, family, mean, sd)
		repair.Label = []string{"The sd", "The variance", "The precision"}[i]
		offer(problem, repair)
	}
}
