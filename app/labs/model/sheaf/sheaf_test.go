package sheaf

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/chart"
	"bayeslab/app/number"
	"bayeslab/app/plot"
	"bayeslab/mcmc/draws"
	"bayeslab/mcmc/model/modeltest"
)

// values are those of a made-up posterior. Each variable takes its own list in turn, and is 1 if it has none.
type values map[string][]float64

// A drawn is a figure, with the numbers that it shows.
type drawn struct {
	*Figure
	t        modeltest.Tester
	picture  chart.Chart
	sentence string
}

func posteriorOf(t modeltest.Tester, text, csv string, known values) Posterior {
	table := modeltest.Table(csv)
	m := modeltest.Check(t, strings.ReplaceAll(text, ";", "\n"), table)
	array := draws.New(m.Names(), 1, 120)
	for variable, name := range m.Names() {
		for draw := range array.Len() {
			array.Chain(variable, 0)[draw] = 1
			if list := known[name]; list != nil {
				array.Chain(variable, 0)[draw] = list[draw%len(list)]
			}
		}
	}
	return Posterior{Model: m, Table: table, Draws: array, Level: 0.9, Pause: func() {}}
}

func draw(t modeltest.Tester, text, csv string, known values, choice Choice) drawn {
	f := New(posteriorOf(t, text, csv, known), choice)
	picture, sentence := f.Make()
	svg := picture.Draw(plot.Frame{Width: 600, Height: 300, Pause: func() {}}).Sheet.SVG("")
	if strings.Contains(string(svg), "NaN") {
		t.Fatalf("%s, %v: the image holds NaN", text, choice)
	}
	return drawn{f, t, picture, sentence.Text()}
}

func (d drawn) marks(label string) []plot.Point {
	d.t.Helper()
	for _, series := range d.picture.(chart.Plane).Marks {
		if series.Label == label && len(series.Points) > 0 {
			return series.Points
		}
	}
	d.t.Fatalf("there are no marks called %q", label)
	return nil
}

func (d drawn) expectCurve(label string, want func(x float64) float64) {
	d.t.Helper()
	for _, point := range d.marks(label) {
		if !(math.Abs(point.Y-want(point.X)) < 1e-9) {
			d.t.Fatalf("%s is %v at %v, want %v", label, point.Y, point.X, want(point.X))
		}
	}
}

func (d drawn) expectWords(words string) {
	d.t.Helper()
	if !strings.Contains(d.sentence, words) {
		d.t.Fatalf("%q lacks %q", d.sentence, words)
	}
}

func rowsOf(heading string, count int, row func(i float64) []any) string {
	lines := []string{heading}
	for i := range count {
		lines = append(lines, strings.ReplaceAll(strings.TrimSpace(fmt.Sprintln(row(float64(i))...)), " ", ","))
	}
	return strings.Join(lines, "\n")
}

// mixed has numbers x and z, a square and a product, six groups with a predictor u, and outcomes of every kind.
var mixed = rowsOf("x,square,z,male,product,g,u,y,yes,hits,tries,log_tries", 120, func(i float64) []any {
	x, male, g, tries := i/10, min(math.Mod(i, 5), 1), math.Mod(i, 6), 10+math.Mod(7*i, 11)
	return []any{
		x, x * x, math.Mod(i, 4), male, x * male, fmt.Sprint("G", g), g * g, 1 + math.Mod(i, 9), math.Mod(i, 2),
		math.Mod(i, 7), tries, math.Log(tries),
	}
})

const priors = "; a ~ normal(0, 1); b ~ normal(0, 1); c ~ normal(0, 1)"

var line = values{"a": {1, 3}, "b": {0.25}, "c": {-0.5}} // a has a mean of 2

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func TestCurves(t *testing.T) {
	for _, c := range []struct {
		text, marks, words string
		want               func(x float64) float64
	}{
		{
			"y ~ normal(a + b * x + c * z, 1)", "Mean fit", "z is held at its mean (1.5)",
			func(x float64) float64 { return 2 + x/4 - 0.75 },
		},
		{
			"log(y) ~ normal(a + b * standardize(z) * sd(z) + c * z^2, 1)", "Mean fit", "is the mean in",
			func(z float64) float64 { return 2 + (z-1.5)/4 - z*z/2 },
		},
		{
			"y ~ normal(a + b * x + c * square, 1)", "Mean fit", "square goes with x",
			func(x float64) float64 { // straight between the rows
				below := math.Floor(10*x) / 10
				return 2 + x/4 - (x*x+(x-below)*(below+0.1-x))/2
			},
		},
		{
			"y ~ normal(a + b * x + male + c * product, 1)", "Mean fit: male = 1", "product goes with x and male",
			func(x float64) float64 { return 3 + x/4 - x/2 },
		},
		{
			"yes ~ bernoulli(inv_logit(a + b * x + c))", "Mean fit", "is the chance",
			func(x float64) float64 { return (logistic(0.5+x/4) + logistic(2.5+x/4)) / 2 },
		},
		{
			"hits ~ binomial(tries, inv_logit(e[row] + b * x + 0 * a)); e[row] ~ normal(c, s); s ~ exponential(1)",
			"Mean fit", "chance for a typical row", func(x float64) float64 { return logistic(x/4 - 0.5) },
		},
		{
			"hits ~ poisson(tries / 100 * a * exp(c + b * x))", "Mean fit", "is the rate",
			func(x float64) float64 { return 0.02 * math.Exp(x/4-0.5) },
		},
		{
			"hits ~ neg_binomial(exp(log_tries + c + b * x), exp(a))", "Mean fit", "is the rate",
			func(x float64) float64 { return math.Exp(x/4 - 0.5) },
		},
		{
			"y ~ normal(c + b * x + s * e[g] + a, 1); e[g] ~ normal(0, 1); s ~ exponential(1)", "Mean fit", "a typical g",
			func(x float64) float64 { return 1.5 + x/4 },
		},
		{
			"y ~ normal(c + b * x + s * x * e[g] + a, 1); e[g] ~ normal(0, 1); s ~ exponential(1)", "Mean fit", "a typical g",
			func(x float64) float64 { return 1.5 + x/4 },
		},
		{
			"y ~ normal(a + e[g] + b * x + c * u, 1); e[g] ~ normal(0, s); s ~ exponential(1)", "Fit: G3",
			"grey line for each g",
			func(x float64) float64 { return 2 + 1 + x/4 - 4.5 }, // with its own u
		},
		{
			"y ~ normal(e[g] + b * x + a + c, 1); e[g] ~ normal(0, 10)", "Mean fit: g G0", "the mean for g G0",
			func(x float64) float64 { return 2.5 + x/4 }, // no group is typical
		},
	} {
		t.Run(c.text, func(t *testing.T) {
			d := draw(t, c.text+priors, mixed, line, Choice{})
			d.expectCurve(c.marks, c.want)
			d.expectWords(c.words)
		})
	}
}

func TestAPredictorOfGroups(t *testing.T) {
	const text = "y ~ normal(e[g] + b * x, 1); e[g] ~ normal(a + c * u, 1)" + priors
	d := draw(t, text, mixed, line, Choice{X: "u"})
	d.expectCurve("Mean fit", func(u float64) float64 { return 2 - u/2 + 5.95/4 })
	d.expectWords("for a typical g")
	if d.Offer.Bys != nil {
		t.Errorf("a group has one u, but the figure can be by %v", d.Offer.Bys)
	}
}

func TestCountsAreShownAsSharesAndRates(t *testing.T) {
	const csv = "x,hits,tries\n1,1,4\n2,0,0\n3,6,8\n5,5,10"
	for _, text := range []string{"hits ~ binomial(tries, inv_logit(b * x))", "hits ~ poisson(tries * exp(b * x))"} {
		got := draw(t, text+"; b ~ normal(0, 1)", csv, nil, Choice{}).marks("Data")
		if want := []plot.Point{{X: 1, Y: 0.25}, {X: 3, Y: 0.75}, {X: 5, Y: 0.5}}; !slices.Equal(got, want) {
			t.Errorf("%s shows %v, want %v", text, got, want)
		}
	}
}

func TestGroupsKeepTheirLabels(t *testing.T) {
	known := values{"m[2]": {20}, "m[10]": {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}}
	d := draw(t, "y ~ normal(m[g], 1); m[g] ~ normal(0, 9)", "g,y\n10,1\n2,8\n10,4\n2,9", known, Choice{})
	var got []string
	for _, e := range d.picture.(chart.Groups).Estimates {
		got = append(got, fmt.Sprint(e.Label, ": ", e.Observed, e.Point, e.Interval))
	}
	if want := []string{"2: 8.5 20 {20 20}", "10: 2.5 4.5 {0 9}"}; !slices.Equal(got, want) {
		t.Errorf("the estimates are %v, want %v", got, want)
	}
}

func TestHistograms(t *testing.T) {
	d := draw(t, "y ~ normal(m, 2) T[0, ]; m ~ normal(0, 9)", mixed, values{"m": {0}}, Choice{})
	d.expectCurve("Mean fit", func(y float64) float64 {
		if y < 0 {
			return 0
		}
		return math.Exp(-y*y/8) / math.Sqrt(2*math.Pi)
	})
	bars, area := d.marks("Data"), 0.0
	for _, bar := range bars {
		area += bar.Y * (bars[1].X - bars[0].X)
	}
	if math.Abs(area-1) > 1e-9 {
		t.Errorf("the bars have an area of %v", area)
	}
	d = draw(t, "hits ~ poisson(m); m ~ gamma(1, 1)", "hits\n0\n2\n2\n3", values{"m": {2}}, Choice{})
	d.expectCurve("Mean fit", func(k float64) float64 { return math.Pow(2, k) * math.Exp(-2) / math.Gamma(k+1) })
	d.expectCurve("Data", func(k float64) float64 { return map[float64]float64{0: 0.25, 2: 0.5, 3: 0.25}[k] })
}

func TestWhatCannotBeDrawn(t *testing.T) {
	for _, text := range []string{"", "yes ~ bernoulli(p);", "mean(y) ~ normal(p, 1);"} {
		if New(posteriorOf(t, text+"p ~ beta(1, 1)", mixed, nil), Choice{}) != nil {
			t.Errorf("%q has a figure", text)
		}
	}
}

func TestManyRowsAreThinnedButAllCounted(t *testing.T) {
	const rows = 6000
	csv := rowsOf("x,yes", rows, func(i float64) []any { return []any{i, max(1-math.Mod(i, 4), 0)} })
	d := draw(t, "yes ~ bernoulli(inv_logit(b * x)); b ~ normal(0, 1)", csv, nil, Choice{})
	d.expectWords("Only 1,500 of the 6,000 rows")
	yeses := 0.0
	for _, dot := range d.marks("Data") {
		yeses += dot.Y
	}
	if dots := len(d.marks("Data")); dots != 1500 || math.Abs(yeses/1500-0.25) > 0.04 {
		t.Errorf("%v of %d dots are yeses, and a quarter of the rows", yeses, dots)
	}
	for _, ring := range d.marks("Share") {
		if math.Abs(ring.Y-0.25) > 0.003 {
			t.Errorf("a ring is at %v", ring)
		}
	}
}

func TestAHeldPredictorIsWhereTheSentenceSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		zs := rapid.SliceOfN(rapid.IntRange(-5, 5), 3, 6).Draw(t, "z")
		zs, sum := append(zs, -9, 7, 8), 0.0
		csv := rowsOf("x,z,y", 3*len(zs), func(i float64) []any {
			sum += float64(zs[int(i)%len(zs)])
			return []any{math.Floor(i / float64(len(zs))), zs[int(i)%len(zs)], i}
		})
		mean := sum / float64(3*len(zs))
		d := draw(t, "y ~ normal(a + b * x * z + c * z^2, 1)"+priors, csv, line, Choice{})
		d.expectCurve("Mean fit", func(x float64) float64 { return 2 + x*mean/4 - mean*mean/2 })
		d.expectWords("z is held at its mean (" + number.Short(mean) + ")")
	})
}

func TestEveryChoiceOnOfferIsDrawn(t *testing.T) {
	terms := []string{
		"b * x", "log(b - x)", "b * male", "b * u", "e[g]", "e[g] * x", "r[row]", "m[male]", "m[z]", `b * (g == "G1")`,
		"d[g]", `e["G2"]`, "b * row", "b * product", "b * (x > 3)",
	}
	definitions := map[string]string{
		"e[": "e[g] ~ normal(a * u, 1)", "r[": "r[row] ~ normal(a, 1)", "m[male": "m[male] ~ normal(0, 1)",
		"m[z": "m[z] ~ normal(a, 1)", "d[": "d[g] = a * u", "b": "b ~ normal(0, 1)",
	}
	likelihoods := []string{
		"y ~ normal(eta, 1)", "y ~ normal(a, exp(eta))", "y ~ lognormal(eta, tries)", "y ~ cauchy(eta, 1) T[0, ]",
		"yes ~ bernoulli(inv_logit(eta))", "hits ~ binomial(tries, inv_logit(eta))", "hits ~ binomial(9, inv_logit(eta))",
		"hits ~ beta_binomial(tries, exp(eta), 1)", "hits ~ poisson(tries * exp(eta))", "y ~ uniform(0, 10 + exp(eta))",
	}
	rapid.Check(t, func(t *rapid.T) {
		eta := strings.Join(append(rapid.SliceOfN(rapid.SampledFrom(terms), 0, 3).Draw(t, "terms"), "a"), " + ")
		if strings.Contains(eta, "m[male]") {
			eta = strings.ReplaceAll(eta, "m[z]", "z")
		}
		text := rapid.SampledFrom(likelihoods).Draw(t, "likelihood") + "; a ~ normal(0, 1); eta = " + eta
		for _, start := range slices.Sorted(maps.Keys(definitions)) {
			if strings.Contains(eta, start) {
				text += ";" + definitions[start]
			}
		}
		pick := func(names []string) string {
			return rapid.SampledFrom(append([]string{""}, names...)).Draw(t, "choice")
		}
		posterior := posteriorOf(t, text, mixed, nil)
		if !CanDraw(posterior.Model) {
			return
		}
		var choice Choice
		choice.X = pick(New(posterior, choice).Offer.Xs)
		choice.By = pick(New(posterior, choice).Offer.Bys)
		choice.Group = pick(New(posterior, choice).Offer.Groups)
		got := draw(t, text, mixed, values{"b": {-0.1, 5}}, choice).Chosen
		for _, pair := range [][2]string{{got.X, choice.X}, {got.By, choice.By}, {got.Group, choice.Group}} {
			if pair[1] != "" && pair[0] != pair[1] {
				t.Fatalf("%s: %v was chosen, and %v is shown", text, choice, got)
			}
		}
	})
}
