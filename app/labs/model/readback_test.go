package model

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/markup"
	language "bayeslab/mcmc/model"
	"bayeslab/mcmc/model/syntax"
)

// spoken writes MathML on one line. What a fraction or a script holds together is in braces.
func spoken(html markup.HTML) string {
	var out strings.Builder
	var open []string
	for _, piece := range strings.Split(string(html), "<")[1:] {
		tag, content, _ := strings.Cut(piece, ">")
		tag, _, _ = strings.Cut(tag, " ")
		if tag[0] == '/' {
			open = open[:len(open)-1]
		}
		parent := ""
		if len(open) > 0 {
			parent = open[len(open)-1]
		}
		sign := map[string]string{"mfrac": "/", "msup": "^", "msub": "_"}[parent]
		switch {
		case tag[0] != '/':
			open = append(open, tag)
			out.WriteString(map[string]string{"mfrac": "{{", "msqrt": "√{"}[tag])
		case sign != "":
			out.WriteString(map[string]string{"/": "}/{", "^": "^{", "_": "_{"}[sign])
			open[len(open)-1] = ""
		default:
			out.WriteString(map[string]string{"/mfrac": "}}", "/msup": "}", "/msub": "}", "/msqrt": "}"}[tag])
		}
		out.WriteString(markup.HTML(content).Text())
	}
	return strings.ReplaceAll(out.String(), "\u00a0", " ")
}

func typesetFirst(text string) string {
	d := readDraft(text, people.table)
	return spoken(newTypesetter(d).statement(d.Statements[0]))
}

func TestTypesetting(t *testing.T) {
	for text, want := range map[string]string{
		"height ~ Normal(mu, sigma); mu = 1; sigma = 1":    "height∼Normal(mean = μ,sd = σ)",
		"a[sex] ~ half_cauchy(sigma_a) T[1, 9]; sigma_a=1": "a_{sex}∼Half-Cauchy(scale = σ_{a}), above 1, below 9",
		"y = ((b1 * x)) + (c + (d * e)) - (f - g); b1=1":   "y=b_{1}·x+c+d·e−(f−g)",
		"y = (a + b) / (c * d) * -(e^(f + 1))":             "y={{a+b}/{c·d}}·(−e^{f+1})",
		"y = (-a)^2 + (a / b)^2 + (a^b)^c":                 "y=(−a)^{2}+({{a}/{b}})^{2}+(a^{b})^{c}",
		"y = a >= -b":                                      "y=(a≥−b)",
		"mu = μ + a_sex; μ = 1; a_sex = 1":                 "mu=μ+a_sex",
		"`<b>&` = a[\"<i>\"] * `Body mass (g)`":            "<b>&=a_{“<i>”}·Body mass (g)",
	} {
		if got := typesetFirst(text); got != want {
			t.Errorf("%s is set as %s, want %s", text, got, want)
		}
	}
}

func anyFormula(t *rapid.T, depth int) string {
	forms := strings.Fields("@+@ @-@ @*@ @/@ @^@ -@ @>@ sqrt(@)")
	if depth == 0 || rapid.IntRange(0, 5).Draw(t, "leaf") == 5 {
		return rapid.SampledFrom([]string{"2", "3", "0.5", "1.25"}).Draw(t, "number")
	}
	form := rapid.SampledFrom(forms).Draw(t, "form")
	for range strings.Count(form, "@") {
		form = strings.Replace(form, "@", "("+anyFormula(t, depth-1)+")", 1)
	}
	return form
}

// worth keeps to operations that are smooth and have no gaps, so that rounding cannot change it much.
func worth(t *syntax.Term) float64 {
	if t.Kind == syntax.Number {
		return t.Value
	}
	a, b := worth(t.Args[0]), worth(t.Args[len(t.Args)-1])
	return map[string]float64{
		"": -a, "+": a + b, "-": a - b, "*": a * b, "/": a / math.Hypot(1, b-1),
		"^": math.Sin(a + 2*b), ">": math.Cos(3*a - b), "sqrt": math.Atan(a),
	}[t.Name]
}

func TestTypesettingKeepsTheMeaning(t *testing.T) {
	toSource := strings.NewReplacer("{", "(", "}", ")", "√", "sqrt")
	rapid.Check(t, func(t *rapid.T) {
		text := "y = " + anyFormula(t, 4)
		typeset := toSource.Replace(typesetFirst(text))
		written, _ := syntax.Parse(text)
		read, problems := syntax.Parse(typeset)
		if problems != nil {
			t.Fatalf("%s is set as %s: %v", text, typeset, problems)
		}
		want, got := worth(written.Statements[0].Right), worth(read.Statements[0].Right)
		if math.Abs(got-want) > 1e-9*(1+math.Abs(want)) {
			t.Fatalf("%s is set as %s", text, typeset)
		}
	})
}

func TestTheReadBackSaysWhatEachLineIs(t *testing.T) {
	const text = `height ~ normal(mu, 5)
		mu = a[sex] + b * z
		z = weight - mean(weight)
		a[sex] ~ normal(170, 20)
		b ~ normal(0, k)
		k = 1
		gap = a["male"] - a["female"]`
	m, problems := language.Check(text, people.table)
	if m == nil {
		t.Fatal(problems)
	}
	read := checked{Model: m, table: people.table}.readBack()
	var notes []string
	for _, line := range read.Lines {
		notes = append(notes, line[strings.Index(string(line), "<small>"):].Text())
	}
	const want = "data; derived, for each row; made from the data; 2 parameters, by sex; parameter; constant; derived"
	if got := strings.ReplaceAll(strings.Join(notes, "; "), "\u00a0", " "); got != want {
		t.Errorf("the notes are %q", got)
	}
	for _, words := range []string{"a for each sex (female and male)", "it derives gap."} {
		if !strings.Contains(read.Words, words) {
			t.Errorf("%q lacks %q", read.Words, words)
		}
	}
}
