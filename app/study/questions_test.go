package study

import (
	"fmt"
	"strings"
	"testing"

	"bayeslab/app/activity"
	"bayeslab/app/activity/markdown"
	"bayeslab/app/session"
	"bayeslab/app/setting"
)

// written reads an activity whose fences are written with ~~~.
func written(t *testing.T, source string) *Study {
	t.Helper()
	a, err := markdown.Read(source)
	if err != nil {
		t.Fatal(err)
	}
	return New(a, source)
}

func fenced(kind string, lines ...string) string {
	return "~~~" + kind + "\n" + strings.Join(lines, "\n") + "\n~~~\n"
}

func solved(s *Study) (all Solutions) {
	new(Survey).Solve(s, s.Questions, func(found Solutions) { all = found })
	return all
}

const algae = "update.html#alpha=2&beta=10&heads=44&tails=230"

func TestAnswersAreMarkedAtTheStepsOwnSettings(t *testing.T) {
	for _, c := range []struct {
		lab, question, answer string
		want                  Verdict
	}{
		{algae, "answer: mean", "46/286", Right},
		{algae, "answer: Mean", "16,1 %", Right},
		{algae, "answer: mean", "0.16", Right},
		{algae, "answer: mean", "0.17", Wrong},
		{algae, "answer: mean", "many", Unreadable},
		{algae, "answer: mean", " ", Blank},
		{algae, "answer: mean\nwithin: 0.01", "0.17", Right},
		{algae, "answer: mean\nwithin: 0.0001", "0.16", Wrong},
		{algae, "answer: -2.5", "−5/2", Right},
		{algae, "answer: 0", "0.1", Wrong},
		{algae, "answer: 40\nwithin: 10%", "43", Right},
		{algae, "answer: meen", "0.16", Unmarkable},
		{algae, "choices: Up; Down\nanswer: Down", "Down", Right},
		{algae, "choices: Up; Down\nanswer: Down", "Up", Wrong},
		{algae, "hint: none", "In my own words", Unmarked},
		{algae, "answer: mean\nthen: heads=0", "0.161", Right},
		{algae, "answer: mean\nthen: heads=0\npredict: yes", "2/242", Right},
		{"mcmc.html#heads=10&tails=30&alpha=1&beta=1&draws=1500", "answer: mean", "11/42", Right},
		{"mcmc.html#heads=10&tails=30&alpha=1&beta=1&draws=1500", "answer: upper", "0.4030", Right},
		{"mcmc.html#heads=10&tails=30&alpha=1&beta=1&draws=1500", "answer: mean", "0.25", Wrong},
	} {
		s := written(t, "## Step\n"+fenced("lab", c.lab)+fenced("question", "ask: Well?", c.question))
		s.Visit(1).Press(setting.Link{"heads": "200"})
		if mark := s.Questions[0].Mark(solved(s), Answer{Text: c.answer}); mark.Verdict != c.want {
			t.Errorf("%q to %q is %s (%s), want %s", c.answer, c.question, mark.Verdict, mark.Comment, c.want)
		}
	}
}

func TestShownAnswersAndPredictionsEarnNothing(t *testing.T) {
	s := written(t, "## Step\n"+fenced("question", "ask: A", "answer: 1")+fenced("question", "ask: B", "answer: 1")+
		fenced("question", "ask: C", "answer: 1", "predict: yes")+fenced("question", "ask: D"))
	answers := Answers{"A": {Text: "1"}, "B": {Text: "1", WasShown: true}, "C": {Text: "1"}, "D": {Text: "1"}}
	if right, outOf := Score(MarkAll(s.Activity, nil, answers)); right != 1 || outOf != 2 {
		t.Errorf("the score is %d of %d", right, outOf)
	}
}

func TestAnOpenQuestionConcealsTheStepsThatKeepItsLab(t *testing.T) {
	s := written(t, "## 1\n"+fenced("lab", algae)+fenced("question", "ask: Why?")+
		"## 2\n"+fenced("question", "ask: Mean?", "answer: mean")+"## 3\n## 4\n"+fenced("lab", algae))
	concealing := func() string {
		return fmt.Sprint(s.OpenQuestion(1), s.OpenQuestion(2), s.OpenQuestion(3), s.OpenQuestion(4))
	}
	for _, c := range [][2]string{{"", "0 2 2 0"}, {"0.5", "0 2 2 0"}, {"0.161", "0 0 0 0"}} {
		s.SetAnswers(Answers{"Mean?": {IsClosed: s.Questions[1].Mark(solved(s), Answer{Text: c[0]}).Closes()}})
		if concealing() != c[1] {
			t.Errorf("after %q the open questions are %s, want %s", c[0], concealing(), c[1])
		}
	}
}

func TestAClosedQuestionChangesItsFigure(t *testing.T) {
	source := "## 1\n" + fenced("lab", algae) + fenced("question", "ask: Guess", "predict: yes", "then: heads=7")
	s, live := written(t, source), &session.Visit{}
	s.Attach(live)
	live.Press(setting.Link{"alpha": "5"})
	closed := Answers{"Guess": {IsClosed: s.Questions[0].Mark(nil, Answer{Text: "up"}).Closes()}}
	if !s.SetAnswers(closed) || live.Text("heads") != "7" || live.Text("alpha") != "5" {
		t.Errorf("the figure is %v", live.Link)
	}
	if reset := s.Restarted(); reset.Text("heads") != "7" || reset.Text("alpha") != "2" {
		t.Errorf("Reset leads to %v", reset.Link)
	}
	if !s.SetAnswers(Answers{}) || live.Text("heads") != "44" {
		t.Errorf("with the answers cleared, the figure is %v", live.Link)
	}

	later := written(t, source)
	later.SetAnswers(closed)
	later.Open(setting.Link{"step": "1"})
	if later.Visit(1).Text("heads") != "7" {
		t.Errorf("on a later visit the figure is %v", later.Visit(1).Link)
	}
}

func TestUndoLeavesAClosedQuestionsChanges(t *testing.T) {
	s := written(t, "## 1\n"+fenced("lab", algae)+fenced("question", "ask: Guess", "predict: yes", "then: heads=7"))
	live := &session.Visit{}
	s.Attach(live)
	for _, change := range []setting.Link{{"alpha": "5"}, {"heads": "50"}, {"alpha": "9"}} {
		live.Press(change)
	}
	live.Undo()
	s.SetAnswers(Answers{"Guess": {IsClosed: true}})
	var seen []string
	for _, move := range []func(){live.Undo, live.Undo, live.Redo, live.Redo} {
		move()
		seen = append(seen, live.Text("alpha")+"/"+live.Text("heads"))
	}
	if got := strings.Join(seen, " "); got != "2/7 2/7 5/7 9/7" {
		t.Errorf("Undo twice and Redo twice give alpha/heads of %s", got)
	}
}

func TestAnswersOutlastASmallEdit(t *testing.T) {
	mean := fenced("question", "ask: What is the postrior mean?", "answer: mean")
	why := fenced("question", "ask: Would a flat prior change your conclusion?")
	source := "## 1\n" + fenced("lab", algae) + mean + why
	s, right := written(t, source), Answer{Text: "0.161", IsChecked: true, IsClosed: true}
	script := s.Writing(s.Writing(Script{}, s.Questions[0], right), s.Questions[1], Answer{Text: "No"})

	for _, c := range []struct {
		old, edited string
		want        []Answer
	}{
		{"## 1", "## One\nMore words.", []Answer{right, {Text: "No"}}},
		{"postrior", "posterior", []Answer{right, {Text: "No"}}},
		{mean + why, why + fenced("question", "ask: New") + mean, []Answer{{Text: "No"}, {}, right}},
		{"heads=44", "heads=45", []Answer{{Text: "0.161"}, {Text: "No"}}},
		{"Would a flat prior change your conclusion?", "Who chose the lakes?", []Answer{right, {}}},
	} {
		edited := written(t, strings.Replace(source, c.old, c.edited, 1))
		answers := edited.AnswersIn(script)
		for i, q := range edited.Questions {
			if answers[q.Key] != c.want[i] {
				t.Errorf("with %q, %q has %+v, want %+v", c.edited, q.Key, answers[q.Key], c.want[i])
			}
		}
	}
}

func TestMistakesAreFoundAtTheirLines(t *testing.T) {
	lab := fenced("lab", algae)
	for _, c := range []struct {
		blocks string
		line   int
		words  string
	}{
		{fenced("lab", "updat.html"), 3, "The labs are bayes"},
		{fenced("lab", "update.html#haeds=3"), 3, "no key “haeds”. It has heads"},
		{fenced("lab", "update.html#heads=-3"), 3, "Heads accepts"},
		{fenced("lab", "update.html#controls=sigma"), 3, "no control called “sigma”"},
		{fenced("lab", "update.html#lock=sigma"), 3, "Lock accepts"},
		{fenced("lab", "update.html#show=trace"), 3, "Show accepts"},
		{fenced("lab", "model.html#controls=const-k&draws=100&warmup=150"), 3, "no control called “const-k”"},
		{fenced("lab", "model.html") + fenced("model", "", "a ~ normal(0, 1)", "b ~ nromal(0, 1)"), 8, "nromal"},
		{lab + fenced("question", "ask: A", "answer: meen"), 7, "the lab has mean, median"},
		{lab + fenced("question", "ask: A", "answer: 1", "within: much"), 8, "much"},
		{lab + fenced("question", "ask: A", "answer: 1", "then: haeds=1"), 7, "no key “haeds”"},
		{lab + fenced("question", "ask: A", "answer: C", "choices: A; B"), 7, "choices"},
		{fenced("question", "ask: A", "answer: mean"), 4, "no lab"},
	} {
		found := mistakesIn(written(t, "# Title\n"+c.blocks+"## 2\nMore."))
		if len(found) != 1 || found[0].Line != c.line || !strings.Contains(found[0].Message, c.words) {
			t.Errorf("%s has %v, want %q at line %d", c.blocks, found, c.words, c.line)
		}
	}
}

func TestAnAnswerThatTheStepBeforeStatesIsAMistake(t *testing.T) {
	mean := fenced("question", "ask: Mean?", "answer: mean")
	for second, want := range map[string]bool{
		mean: true,
		fenced("lab", "update.html#heads=1") + mean:                              false,
		fenced("question", "ask: Guess", "predict: yes", "then: heads=7") + mean: false,
		fenced("question", "ask: Sum?", "answer: 274"):                           false,
	} {
		found := mistakesIn(written(t, "# Title\n## 1\n"+fenced("lab", algae)+"## 2\n"+second))
		if got := len(found) == 1 && found[0].Message == givenAway; got != want || !want && found != nil {
			t.Errorf("%s has the mistakes %v", second, found)
		}
	}
}

// mistakesIn builds every figure at once.
func mistakesIn(s *Study) (all []activity.Mistake) {
	new(Survey).Mistakes(s, func(found []activity.Mistake) { all = found })
	return all
}
