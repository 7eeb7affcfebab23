package families_test

import (
	"testing"

	"bayeslab/app/labs/labtest"
	ref "bayeslab/stats/reftest"
)

const sixValues = "12, 14.5, 13, 17.5, 15, 14"

func TestOwnDataLeaveTheFamiliesExamplesBehind(t *testing.T) {
	for _, c := range []struct {
		example, data, story, stat string
		want                       float64
	}{
		{"family=poisson", "3\n4\n", "help desk", "mean", 7.5 / 2},
		{"family=exponential&shape=0.5&rate=5&n=0&total=12", "3\n5\n", "a bus", "mean", 2.0 / 8},
		{"family=normal&mu=250&tau=2&sd=8&n=4&mean=235", sixValues, "bags", "lower", 12.82219672},
		{"family=normal-unknown", sixValues, "bags", "mean", 86.0 / 6},
		{"family=categorical&prior=1,1,1,1&counts=14,9,5,0", "tea,3\ncoffee,1\n", "A poll", "mean-1", 3.5 / 5},
	} {
		v := labtest.Trying("families", c.example)
		labtest.ExpectSaid(t, v.State, c.story)
		labtest.PasteInto(t, v, c.data)
		ref.Relative(t, c.example, labtest.AllOpen(v.State).Numbers()[c.stat].Value, c.want, 1e-8)
		labtest.ExpectUnsaid(t, v.State, c.story)
		v.Choose("reference", "0")
		labtest.ExpectUnsaid(t, v.State, c.story)
		labtest.ExpectUnsaid(t, v.State, "accepts")
	}
}

func TestAChosenPriorAndSDStay(t *testing.T) {
	v := labtest.Trying("families", "family=normal")
	v.Type("mean", "14")
	labtest.ExpectSaid(t, v.State, "still the example’s")
	labtest.PasteInto(t, v, sixValues)
	labtest.ExpectSaid(t, v.State, "taken from your sample")

	v.Choose("reference", "0")
	v.Type("mu", "15")
	v.Type("sd", "3")
	labtest.PasteInto(t, v, "1, 2, 3")
	if v.On("reference") || v.Text("mu") != "15" || v.Text("sd") != "3" {
		t.Errorf("the link is %s", v.Hash(nil))
	}
	labtest.ExpectUnsaid(t, v.State, "taken from your sample")
}

func TestAPriorForOtherCategoriesIsSetAside(t *testing.T) {
	v := labtest.Trying("families", "family=categorical")
	v.Type("prior", "5, 6, 7")
	labtest.PasteInto(t, v, "tea,3\ncoffee,1\n")
	ref.Near(t, "mean", labtest.AllOpen(v.State).Numbers()["mean-1"].Value, 3.5/5, 1e-12)
	v.Choose("reference", "0")
	if v.Text("prior") != "5,6,7" {
		t.Errorf("the user's shapes have become %s", v.Text("prior"))
	}
}

func TestTheNormalFamiliesShareOwnData(t *testing.T) {
	for _, order := range [][2]string{{"normal", "normal-unknown"}, {"normal-unknown", "normal"}} {
		v := labtest.Trying("families", "family="+order[0])
		labtest.PasteInto(t, v, sixValues)
		v.Choose("family", order[1])
		ref.Near(t, "mean", labtest.AllOpen(v.State).Numbers()["mean"].Value, 86.0/6, 1e-9)
		ref.Near(t, "sd", v.Number("sd"), 1.888562063, 1e-9)
	}
}
