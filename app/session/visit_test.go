package session

import (
	"slices"
	"strings"
	"testing"

	"bayeslab/app/labs"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func visit(link string) *Visit { return &Visit{State: Open(link, labs.Home)} }

func typeIn(v *Visit, key, text string) {
	for end := range len(text) {
		v.Type(key, text[:end+1])
	}
	v.Finish()
}

func expectLink(t *testing.T, what string, s State, want string) {
	t.Helper()
	if got := s.Hash(s.Lab); got != want {
		t.Errorf("%s, the link is %q, want %q", what, got, want)
	}
}

func flatten(blocks []view.Block) (all []view.Block) {
	for _, block := range blocks {
		if fold, ok := block.(view.Fold); ok {
			all = append(all, flatten(fold.Blocks)...)
		}
		all = append(all, block)
	}
	return all
}

// blocksOf is the panel and the first part, or with all set every part, with no figure drawn.
func blocksOf(s State, memo view.Memo, all bool) []view.Block {
	in := view.Input{
		Values: s.Values,
		Own:    s.Own,
		Memo:   memo,
		Pause:  func() {},
		Report: func(string, float64) {},
	}
	v := s.Lab.View(in)
	blocks := flatten(v.Panel)
	for i, part := range v.Parts {
		if i == 0 || all {
			blocks = append(blocks, part.Build()...)
		}
	}
	return blocks
}

func TestRefusedTextWaits(t *testing.T) {
	v := visit("prior-by=range")
	for _, edit := range [][2]string{
		{"sure-low", "0.2"}, {"sure-high", "0.4"}, {"heads", "many"}, {"sure-low", "0.5"}, {"sure-high", "0.7"},
	} {
		typeIn(v, edit[0], edit[1])
	}
	if low, high := v.Text("sure-low"), v.Text("sure-high"); low != "0.5" || high != "0.7" {
		t.Errorf("the range is %s to %s", low, high)
	}
	if len(v.Refusals) != 1 || v.Refusals[0].Text != "many" {
		t.Errorf("the refusals are %v", v.Refusals)
	}
}

func TestPlayGoesOnWhileAFieldIsEdited(t *testing.T) {
	v := visit("lab=mcmc&step=5")
	v.Type("speed", "1")
	v.Adjust(setting.Link{"step": "9"})
	v.Type("speed", "10")
	expectLink(t, "after typing", v.State, "step=9&speed=10")
}

func TestFewerDrawsLetTheBurninGo(t *testing.T) {
	v := visit("lab=mcmc&draws=20000&burnin=2000")
	typeIn(v, "draws", "30000")
	expectLink(t, "after passing through small numbers", v.State, "draws=30000&burnin=2000")
	typeIn(v, "draws", "500")
	expectLink(t, "after fewer draws", v.State, "draws=500")
}

func TestWhatTravels(t *testing.T) {
	update, intervals, ab := labs.Named("update"), labs.Named("intervals"), labs.Named("ab")
	lesson := Open("", intervals).Follow(intervals, setting.ParseLink("alpha=20&beta=20&method=credible"))
	expectLink(t, "after a lesson", lesson.Go(ab), "")
	expectLink(t, "back at the lesson", lesson.Go(ab).Go(intervals), "alpha=20&beta=20&method=credible")

	v := visit("flips=11101")
	v.Do(v.Go(intervals))
	if want := "You brought along Heads “4” and Tails “1”."; v.Notice.Text != want {
		t.Errorf("the notice is %q", v.Notice.Text)
	}
	expectLink(t, "back with the same counts", v.Go(update), "flips=11101")
	expectLink(t, "back after an example", v.Try(setting.ParseLink("heads=8&tails=2")).Go(update), "flips=11101")
	typeIn(v, "heads", "9")
	v.Do(v.Go(update))
	expectLink(t, "back with other counts", v.State, "heads=9&tails=1")
	v.Press(v.Notice.Undo)
	expectLink(t, "after leaving them behind", v.State, "flips=11101")
}

func TestOwnDataLeaveAnExamplesPrior(t *testing.T) {
	v := visit("")
	v.Do(v.Try(setting.ParseLink("alpha=20&beta=20&heads=1&tails=9")))
	v.Slide("heads", 3)
	expectLink(t, "after exploring with a slider", v.State, "alpha=20&beta=20&heads=3&tails=9")
	typeIn(v, "heads", "70")
	expectLink(t, "after typing", v.State, "heads=70&tails=9")
	v.Press(v.Notice.Undo)
	v.Import(setting.Link{"heads": "5"}, view.Own{})
	expectLink(t, "after asking for the prior", v.State, "alpha=20&beta=20&heads=5&tails=9")
}

func press(t *testing.T, v *Visit, label string) {
	for _, block := range blocksOf(v.State, view.Memo{}, false) {
		row, _ := block.(view.Buttons)
		if at := slices.IndexFunc(row.Buttons, func(b view.Button) bool { return b.Label == label }); at >= 0 {
			v.Press(row.Buttons[at].Changes)
			return
		}
	}
	t.Fatalf("there is no button %s", label)
}

func TestFlipsAreMarkedOnlyWithTheirOwnRate(t *testing.T) {
	v := visit("")
	expectMark := func(when, want string) {
		t.Helper()
		isMarked := strings.Contains(string(Build(v.State, desktop).Figure("posterior").SVG), "True rate")
		if isMarked != (want != "") || v.Text("flipped-at") != want {
			t.Errorf("%s, the mark is at %q", when, v.Text("flipped-at"))
		}
	}
	press(t, v, "Flip 100")
	if total := v.Number("heads") + v.Number("tails"); total != 100 {
		t.Errorf("the example's counts stayed in: there are %v flips", total)
	}
	expectMark("after flipping", "0.7")
	typeIn(v, "truth", "0.2")
	expectMark("after another true rate", "0.7")
	press(t, v, "Flip 10")
	expectMark("after flips at two rates", "")
	press(t, v, "Clear")
	press(t, v, "Flip 10")
	expectMark("after starting again", "0.2")
	press(t, v, "+ Head")
	expectMark("after a head by hand", "")
}

func TestAPriorByItsMeanHasRoundShapes(t *testing.T) {
	v := visit("prior-by=mean")
	typeIn(v, "prior-mean", "1/3")
	typeIn(v, "prior-strength", "30")
	expectLink(t, "for a third of 30", v.State, "alpha=10&beta=20&prior-by=mean")
}

func TestASampleGoesToTheOtherNormalWithoutItsExample(t *testing.T) {
	v := visit("lab=families")
	v.Do(v.Try(setting.ParseLink("family=normal&mu=250&tau=2&n=4&mean=235")))
	v.Choose("family", "normal-unknown")
	v.Import(setting.ParseLink("n=6&mean=14.5&sd=1.9"), view.Own{})
	v.Choose("family", "normal")
	expectLink(t, "in the other normal", v.State, "family=normal&n=6&mean=14.5&sample-sd=1.9&reference=1")
	typeIn(v, "sd", "3")
	v.Choose("family", "normal-unknown")
	expectLink(t, "back from a known sd", v.State, "family=normal-unknown&n=6&mean=14.5&sd=1.9&reference=1")
}

func TestAFigureThatIsGoneLeavesTheMainOne(t *testing.T) {
	v := visit("lab=families&family=categorical&show=categories")
	v.Choose("family", "poisson")
	if main, _ := Build(v.State, desktop).Main(); main == nil || main.Name != "posterior" {
		t.Errorf("the main figure is %v", main)
	}
}

func TestAPriorOutlastsTheReferenceSwitchAndAReload(t *testing.T) {
	const setUp = "lab=families&shape=7&prompt=Why"
	v := visit(setUp)
	v.Choose("reference", "1")
	v = visit(v.Hash(nil))
	if got := v.Reset().Hash(nil); got != setUp {
		t.Errorf("Reset gave %s, want %s", got, setUp)
	}
	v.Choose("family", "exponential")
	v.Choose("family", "poisson")
	v.Choose("reference", "0")
	if got := v.Number("shape"); got != 7 {
		t.Errorf("the shape came back as %v, want 7", got)
	}
}
