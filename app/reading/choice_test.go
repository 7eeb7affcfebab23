package reading

import (
	"maps"
	"testing"

	"bayeslab/app/setting"
)

func TestOnlyAnAnswerOnOfferClosesAQuestion(t *testing.T) {
	question := Choice{Key: "k", Options: []setting.Option{{Value: "a"}, {Value: "b"}}, Value: "a", Open: true}
	for answer, want := range map[string]Choice{"b": {Value: "b"}, "a": {Value: "a"}, "c": {Value: "a", Open: true}} {
		ask := Asker{Answers: Answers{"k": answer}}
		got := ask.Decide(question)
		ask.Decide(question)
		if got != want.Value || len(ask.Choices) != 1 || ask.Choices[0].Open != want.Open {
			t.Errorf("the answer %s gave %s, and %+v", answer, got, ask.Choices)
		}
	}
}

func TestAnswersLastAsLongAsWhatTheyAreAbout(t *testing.T) {
	all := Answers{"layout sheet": "2", "table mark": ",", "role 1": "arm"}
	if got := all.ForAnyImporter(); !maps.Equal(got, Answers{"layout sheet": "2", "table mark": ","}) {
		t.Errorf("another lab gets %v", got)
	}
	if got := all.With("layout heading", "no"); !maps.Equal(got, Answers{"layout sheet": "2", "layout heading": "no"}) {
		t.Errorf("another layout keeps %v", got)
	}
	if got := all.With("role 2", "trials"); len(got) != 4 || len(all) != 3 {
		t.Errorf("one more answer gives %v, and leaves %v", got, all)
	}
}
