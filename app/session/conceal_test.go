package session

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/labs"
	"bayeslab/app/markup"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

var (
	asking    = Screen{Width: 824, MainHeight: 400, Concealed: true}
	scaleTick = regexp.MustCompile(`<text class="tick[^>]*>[^a-zA-Z<]*[kM]?</text>`)
	numerals  = regexp.MustCompile(`\d(?:[\d,.]*\d)?%?`)
)

// told is all the words of a page, in sight or not, but for the round numbers of its scales.
func told(page *Page) string {
	words := page.Problem
	blocks := withoutFolds(page.Panel)
	for _, part := range page.Parts {
		words, blocks = words+" "+part.Title, append(blocks, withoutFolds(part.Blocks)...)
		for _, f := range part.Figures {
			picture := strings.ReplaceAll(scaleTick.ReplaceAllString(string(f.SVG), ""), "<", " <")
			words += fmt.Sprint(" ", markup.HTML(picture).Text(), f.Sentence, " ", f.Table.Rows)
		}
	}
	for _, block := range blocks {
		switch b := block.(type) {
		case view.Figure:
			words += " " + b.Title
		case view.Prose, view.Buttons, view.Snippet, view.Download, view.Response, view.Controls:
			words += fmt.Sprint(" ", b)
		}
	}
	return words
}

// leak finds one of a page's numbers on its concealed twin. A number of one or two digits may be there by chance,
// and one that the link gives is no secret.
func leak(state State) error {
	page := unfoldAll(state, asking)
	words := told(page)
	exports := len(BlocksOf[view.Snippet](page)) + len(BlocksOf[view.Download](page))
	if len(page.Numbers()) > 0 || page.Verdict() != "" || exports > 0 || strings.Contains(words, "data-stat") {
		return fmt.Errorf("%s: the page has numbers, a verdict or exports", state.Hash(nil))
	}
	shown := numerals.FindAllString(words, -1)
	for name, n := range unfoldAll(state, desktop).Numbers() {
		text := numerals.FindString(n.Text)
		digits := strings.Trim(strings.NewReplacer(".", "", ",", "", "%", "").Replace(text), "0")
		isGiven := slices.ContainsFunc(state.Settings, func(s setting.Setting) bool {
			_, isNumber := s.Kind.(setting.Number)
			return isNumber && state.Has(s.Key) && math.Abs(state.Number(s.Key)-n.Value) <= 1e-3*math.Abs(n.Value)
		})
		if len(digits) > 2 && !isGiven && slices.Contains(shown, text) {
			at := strings.Index(words, text)
			return fmt.Errorf("%s: %s is shown in %q", state.Hash(nil), name, words[max(at-60, 0):at+len(text)])
		}
	}
	return soundness(page)
}

func TestAConcealedPageGivesNoNumberAway(t *testing.T) {
	for _, l := range labs.All {
		t.Run(l.Name, func(t *testing.T) {
			t.Parallel()
			if err := leak(Open("", l)); err != nil {
				t.Error(err)
			}
			states := rapid.Custom(func(t *rapid.T) State { return anyState(t, l) })
			count := 5
			if declares(l.Settings, "chains") { // which take longer
				count = 1
			}
			for seed := range count {
				if err := leak(states.Example(seed)); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestAConcealedPageKeepsItsCurvesAndControls(t *testing.T) {
	paths := regexp.MustCompile(`<path class="(line [^r]|area|bar)[^>]*>`)
	for _, l := range labs.All {
		state := Open("", l)
		open, concealed := Build(state, desktop), Build(state, asking)
		whole, _ := open.Main()
		masked, _ := concealed.Main()
		if !slices.Equal(paths.FindAllString(string(whole.SVG), -1), paths.FindAllString(string(masked.SVG), -1)) {
			t.Errorf("%s has another picture", l.Name)
		}
		if !slices.Equal(controlledKeys(open.Panel), controlledKeys(concealed.Panel)) {
			t.Errorf("%s has other controls", l.Name)
		}
		if !masked.IsConcealed() || whole.IsConcealed() {
			t.Errorf("%s says %q", l.Name, masked.Sentence)
		}
	}
}

func TestAMaskSparesWhatIsGiven(t *testing.T) {
	for _, c := range []struct{ link, kept, masked string }{
		{"lab=bayes", "ill, positive", "940"},
		{"lab=grid&names=A;B;C&prior=1,1,1&likelihood=1/3,1,0", ">0.333<", ">0.25<"},
		{"lab=grid&names=A;B&prior=0.3,0.7&likelihood=0.8,0.8", ">0.8<", ">0.24<"},
		{"lab=mcmc&open=tuning", "Exact: 10 heads, 30 tails", "45% move"},
		{"lab=samplers", "Log dose", ">LD50<"},
		{"lab=intervals&heads=7&tails=6", "Wald", ">MLE<"},
		{"lab=update&show=evidence", ">Null<", "Bayes factor"},
	} {
		state := Open(c.link, labs.Home)
		whole, masked := shown(Build(state, desktop)), shown(Build(state, asking))
		if !strings.Contains(masked, c.kept) || !strings.Contains(whole, c.masked) {
			t.Errorf("%s lacks %q when concealed, or %q when not", c.link, c.kept, c.masked)
		}
		if regexp.MustCompile(`(^|>|[a-z:] )` + regexp.QuoteMeta(strings.TrimPrefix(c.masked, ">"))).MatchString(masked) {
			t.Errorf("%s shows %q", c.link, c.masked)
		}
	}
}

func TestResultsGoAtOnceWhenAQuestionOpens(t *testing.T) {
	var b Builder
	state := Open("", labs.Home)
	for b.Start(state, desktop); b.Stage != Built; {
		b.Work(0)
	}
	b.Start(state, asking)
	if stale := shown(&b.Page); strings.TrimSpace(stale) != "" {
		t.Errorf("the last page is still on show: %.200s", stale)
	}
}
