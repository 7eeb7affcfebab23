package model_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"bayeslab/app/labs/labtest"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/view"
	ref "bayeslab/stats/reftest"
)

// Least squares gives 2.25 + 1.25 x on these 8 rows. Σ(x − 3.5)² is 42.
const lineRows = "x,y\n0,3.5\n1,2.25\n2,3.5\n3,7.25\n4,8.5\n5,7.25\n6,8.5\n7,12.25"

func TestPredictionIsStudentsT(t *testing.T) {
	const text = "y ~ normal(a + b * standardize(x), sigma); log(sigma) = s; a ~ flat(); b ~ flat(); s ~ flat()"
	page := built(written(text, lineRows, "at=x:9&level=0.8"))
	// Each residual is ±1.25, and they sum to 0 with and without x.
	centre, variance, leverage := 2.25+1.25*9, 8*1.25*1.25/6, 1.0/8+5.5*5.5/42
	for name, share := range map[string]float64{"predict-mean": leverage, "predict-new": 1 + leverage} {
		exact := distuv.StudentsT{Mu: centre, Sigma: math.Sqrt(variance * share), Nu: 6}
		for suffix, p := range map[string]float64{"": 0.5, "-lower": 0.1, "-upper": 0.9} {
			ref.Near(t, name+suffix, page.Numbers()[name+suffix].Value, exact.Quantile(p), 0.15*exact.Sigma)
		}
	}
	if !strings.Contains(proseOf(page, "predict"), "“x” lies outside the data") {
		t.Errorf("no warning in %s", proseOf(page, "predict"))
	}
}

func TestAPredictionWithNoWidthIsDrawn(t *testing.T) {
	page := built(written("k ~ binomial(n, p); p ~ beta(1, 1)", "k,n\n1,4\n2,7", "at=n:0&draws=50"))
	if svg := string(page.Figure("prediction").SVG); strings.Contains(svg, "NaN") || !strings.Contains(svg, "dot ring") {
		t.Errorf("got %s", svg)
	}
	ref.Near(t, "of no trials", page.Numbers()["predict-new-upper"].Value, 0, 0)
}

func proseOf(page *session.Page, key string) (text string) {
	for _, part := range page.Parts {
		for _, block := range part.Blocks {
			if prose, isProse := block.(view.Prose); isProse && part.Key == key {
				text += string(prose.HTML)
			}
		}
	}
	return text
}

func TestTypedValuesSurviveEditsAndUndo(t *testing.T) {
	const text = "`y: z` ~ normal(a[g] + b * `x, in m`, 1); a[g] ~ normal(0, 1); b ~ normal(0, 1)"
	visit := session.Visit{State: written(text, "\"x, in m\",g,y: z\n1,a:b,2\n2,c,3\n3,c,5", "open=predict&draws=50")}
	visit.Type(setting.EntryKey("at", "x, in m"), "2.5")
	visit.Choose(setting.EntryKey("at", "g"), "a:b")
	visit.Choose("model", strings.ReplaceAll(text, ";", "\n")+"\nc = 2 * b")
	if got := visit.Text("at"); got != `g:a\:b,x\, in m:2.5` {
		t.Errorf("at is %s", got)
	}
	if prose := proseOf(built(visit.State), "predict"); strings.Contains(prose, "typical") ||
		!strings.Contains(prose, "“g” offers no new group: “a” is not pooled") {
		t.Errorf("got %s", prose)
	}
	visit.Undo()
	visit.Undo()
	if got := visit.Text("at"); got != `x\, in m:2.5` {
		t.Errorf("after Undo, at is %s", got)
	}
	page := built(visit.State)
	if slices.ContainsFunc(page.Parts, func(p session.Part) bool { return p.Key == "pooling" }) {
		t.Error("a model with no pooled effect has a part for pooling")
	}
}

// A flat distribution has no arguments, and its only parameter is an end of its truncation.
func TestDataWithAFlatDistributionHaveAPage(t *testing.T) {
	for _, truncation := range []string{"flat() T[, top]", "flat() T[0, top]", "half_flat() T[top - 30, ]"} {
		text := "y ~ " + truncation + "; top ~ uniform(13, 30)"
		page := labtest.AllOpen(written(text, lineRows, "draws=50&warmup=50"))
		if _, hasMean := page.Numbers()["mean-top"]; page.Problem != "" || !hasMean {
			t.Errorf("%s gave %q, and the numbers %v", text, page.Problem, page.Numbers())
		}
	}
}
