package ab_test

import (
	"strings"
	"testing"

	"bayeslab/app/labs/labtest"
	"bayeslab/app/number"
)

// planning shows only this part's figures, to keep the tests quick.
const planning = "lab=ab&show=plan&"

// The sizes are twice those of R's power.prop.test and power.t.test, one-sided at 1 − level.
func TestPlansHaveTheClassicalSizes(t *testing.T) {
	labtest.Expect(t, planning+"baseline=10%25", 20, labtest.Wants{"plan-size": 23238, "plan-days": labtest.None})
	labtest.Expect(t, planning+"baseline=0.1&daily=2000", 0.001, labtest.Wants{"plan-days": 12, "plan-false": 0.1})
	labtest.Expect(t, planning+"a=500/1000&better=lower&level=0.995", 10, labtest.Wants{"plan-size": 4657})
	const mean, count = planning + "outcome=mean&baseline=5&", planning + "outcome=count&baseline=3&"
	labtest.Expect(t, mean+"baseline-sd=2&level=0.975", 3, labtest.Wants{"plan-size": 504.3})
	// These are (z + z′)² (λ / share + λ′ / share′) / (λ − λ′)².
	labtest.Expect(t, count, 2, labtest.Wants{"plan-size": 865.6})
	labtest.Expect(t, count+"split=50,50&threshold=0.01", 50, labtest.Wants{"plan-size": 82846})
	labtest.Expect(t, count+"split=90,10&threshold=0.01", 2000, labtest.Wants{"plan-size": 231044})
}

func TestVisitorsMayBeTypedWithAComma(t *testing.T) {
	for kind, want := range map[string]string{"rate": "2500", "mean": "2500", "count": ""} { // an exposure may be 2.5
		for _, key := range []string{"daily", "more"} {
			v := labtest.Trying("ab", "outcome="+kind)
			v.Type(key, "2,500")
			if got := v.Link[key]; got != want {
				t.Errorf("%s of a %s is %q, want %q", key, kind, got, want)
			}
		}
	}
}

func TestAFilesOutcomesShareTheirVisitors(t *testing.T) {
	const file = "a=48/500&b=63/480&measure=bought&name-a=Old&name-b=New&sums=Old,New;;" +
		"bought,rate,48/500,63/480;spent,mean,500/5/2,480/6/2;crashes,count,9/70/500,7/60/480"
	v := labtest.Trying("ab", file+"&daily=2500&more=900")
	for _, c := range []struct{ kind, daily, more string }{{"mean", "2500", "900"}, {"count", "", ""}} {
		v.Choose("outcome", c.kind)
		if v.Link["daily"] != c.daily || v.Link["more"] != c.more {
			t.Errorf("the %s has the link %s", c.kind, v.Link)
		}
	}
}

// The worth is SciPy's sum over every pair of beta-binomial outcomes.
func TestWaitingIsWeighedInTheOutcomesUnits(t *testing.T) {
	const link = planning + "a=48/500&b=55/480&more=1000"
	labtest.Expect(t, link, 1e-5, labtest.Wants{"more-worth": 0.000592866, "more-cost": 500 * (56.0/482 - 49.0/502)})
	labtest.Expect(t, link, 300, labtest.Wants{"more-repaid": 15664})
}

func TestTheMedianIsWhereADecisionHasAnEvenChance(t *testing.T) {
	for _, arms := range []string{
		"a=48/500&b=55/480&c=50/510",
		"outcome=count&a=30/12.5&b=24/12&better=lower",
		"outcome=mean&a=90/5/2&b=90/5.2/3",
	} {
		median := labtest.Page(planning + arms).Numbers()["more-median"].Value
		labtest.Expect(t, planning+arms+"&more="+number.Plain(median), 0.002, labtest.Wants{"more-chance": 0.5})
	}
}

func TestAPlanSaysWhatItRestsOnOrLacks(t *testing.T) {
	for link, words := range map[string]string{
		"":                              "The baseline is 9.6% (only an example",
		"baseline=0.2":                  "These arms are only an example",
		"a=50/1000&b=80/1000":           "The test has already decided",
		"a=50/1000&b=52/1000":           "may never come",
		"a=0/0":                         "A has no data to take a baseline from",
		"a=0/500":                       "The baseline is 0",
		"a=500/500":                     "The baseline is 100%",
		"threshold=0":                   "gain worth having above 0",
		"threshold=1e-9":                "the gain is too small",
		"threshold=1&better=lower":      "leaves no events",
		"baseline=0.95":                 "Choose a gain under 5.26%",
		"split=1,2,3":                   "Give each arm a share",
		"a=757/9463&b=699/7681":         "more of the same data would not mend that",
		"a=0/30&b=1/30":                 "too few data to forecast from",
		"c=0/0":                         "there is no test under way",
		"outcome=mean&a=200/2/15":       "there is no sound forecast",
		"more=5":                        "too few to forecast",
		"outcome=mean&baseline=40":      "Type both the baseline mean and the sd",
		"outcome=mean&a=200/0.01/2":     "must be clearly above 0",
		"outcome=mean&a=5/9/1&b=5/10/1": "It needs 20 values",
	} {
		labtest.ExpectSaid(t, labtest.Open("lab=ab&"+link), words)
	}
}

func TestNoAdviceWhereTheDataCannotTell(t *testing.T) {
	link := revenueLink(ordersOf(2000, 8), ordersOf(2000, 25))
	for name := range labtest.Page(link).Numbers() {
		if strings.HasPrefix(name, "plan-") || strings.HasPrefix(name, "more-") {
			t.Errorf("the page gives %s", name)
		}
	}
	labtest.ExpectUnsaid(t, labtest.Open(link), "already decided")
	labtest.Expect(t, link+"&baseline=2&baseline-sd=12", 100, labtest.Wants{"plan-size": 89029})
}
