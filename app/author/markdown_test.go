package author

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/activity"
	"bayeslab/app/activity/markdown"
	"bayeslab/app/importer"
	"bayeslab/app/labs"
	"bayeslab/app/reading"
	"bayeslab/app/session"
	"bayeslab/app/setting"
	"bayeslab/app/study"
	"bayeslab/app/view"
)

func opened(t interface{ Fatal(...any) }, source string) *study.Study {
	read, err := markdown.Read(source)
	if err != nil {
		t.Fatal(err)
	}
	return study.New(read, source)
}

func TestTheStarterAndItsTemplatesHaveNoMistakes(t *testing.T) {
	source := Starter
	for _, template := range Templates {
		at, text := template.Insertion(source, len(source))
		source = source[:at] + text + source[at:]
		if !strings.Contains(text, template.Placeholder) {
			t.Errorf("%s lacks its placeholder", template.Label)
		}
	}
	mistakes := []activity.Mistake{{Message: "the survey did not end"}}
	new(study.Survey).Mistakes(opened(t, source), func(found []activity.Mistake) { mistakes = found })
	if mistakes != nil {
		t.Error(mistakes)
	}
}

func TestATemplateBreaksNothingWhereverTheCaretIs(t *testing.T) {
	source := Starter + "\n````text\n```\n\n## Not a step\n````\nThe end"
	before := opened(t, source)
	for _, template := range Templates {
		steps, questions := len(before.Steps), len(before.Questions)+1
		if template.IsStep {
			steps, questions = steps+1, questions-1
		}
		for caret := 0; caret <= len(source); caret += 3 {
			at, text := template.Insertion(source, caret)
			after := opened(t, source[:at]+text+source[at:])
			if len(after.Steps) != steps || len(after.Questions) != questions || after.Activity.Mistakes != nil || at < caret {
				t.Fatalf("with the caret at %d, %s gives\n%s", caret, template.Label, after.Source)
			}
		}
	}
}

func TestAStepShowsTheViewThatItWasMadeFrom(t *testing.T) {
	for _, lab := range labs.All {
		links := []string{""}
		for _, example := range lab.Examples {
			links = append(links, example.Link)
		}
		for _, link := range links {
			state := session.Open(link+"&theme=dark&embed=1", lab).ForSharing()
			s := opened(t, "# Title\n"+fence("model", "earlier ~ normal(0, 1)")+StepOf(state, ""))
			got := s.Start(1)
			for _, declared := range lab.Settings {
				want := strings.TrimRight(state.Text(declared.Key), "\n")
				if got.Lab != lab || got.Text(declared.Key) != want || got.Has("theme") || got.Problems != nil {
					t.Errorf("%s#%s comes back as %s, with another %s", lab.Name, link, got.Link, declared.Key)
				}
			}
		}
	}
}

func TestAStepShowsItsOwnData(t *testing.T) {
	own := session.Open("dataset=own&model=y ~ normal(0, 1)", labs.Named("model"))
	source := "# Title\n" + StepOf(own, reading.ExactMark+"1\n\"y\"\n7\n")
	for _, lab := range labs.All {
		source += StepOf(session.Open("", lab), "")
	}
	readTable := func(text string, with reading.Importer, done func(reading.Result)) {
		files := []reading.File{{Name: "table", Content: []byte(text)}}
		done(importer.New(files).Read(reading.Request{Importer: with}, nil))
	}
	study.ReadTables(opened(t, source).Activity, readTable, func(read activity.Activity) {
		s := study.New(read, source)
		if read.Mistakes != nil || s.Start(1).OwnTable.Len() != 1 {
			t.Errorf("the table is not in its step: %v", read.Mistakes)
		}
		for i, lab := range labs.All {
			if got := s.Start(i + 2); got.Own != (view.Own{}) {
				t.Errorf("%s has taken the table of an earlier step", lab.Name)
			}
		}
	})
}

func TestAViewsTextStaysText(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Fields("``` ` ## 1 . ) - + * _ $ <b> &amp; [a](b) | \\ ~~ > ! = word"))
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(pieces, 1, 8).Draw(t, "words")
		prompt := strings.Join(words, rapid.SampledFrom([]string{"", " "}).Draw(t, "between"))
		lines := strings.Join(words, "\n")
		state := session.Open(setting.Link{"prompt": prompt, "model": lines}.String(), labs.Named("model"))
		s := opened(t, "# Title\n"+StepOf(state, lines))
		step := s.Steps[s.Last()]
		if s.Last() != 1 || step.Model.Text != lines || step.Data.Text != lines ||
			strings.TrimSpace(step.Passages[0].HTML.Text()) != prompt {
			t.Fatalf("%s is read as %+v", s.Source, step)
		}
	})
}

func TestAFileIsNamedByItsTitle(t *testing.T) {
	for source, want := range map[string]string{
		"\n# Week 1: Größe & <b>/x\n": "week-1-größe-b-x", "No heading": "untitled", "# ???": "untitled",
	} {
		if got := FileName(source); got != want {
			t.Errorf("%q is saved as %q, want %q", source, got, want)
		}
	}
}

func TestRelativeLinksLeadFromTheFile(t *testing.T) {
	home := Home{
		File: "https://example.org/lab/course/week1.md", Site: "https://example.org/lab/",
		IsPage: func(file string) bool { return file == "update.html" },
	}
	for written, want := range map[string]string{
		"![](lake.png)":                    `src="course/lake.png"`,
		"[a](notes.pdf#page=2&zoom=1)":     `href="course/notes.pdf#page=2&amp;zoom=1"`,
		"[a](week2.md#step=2)":             `href="activity.html#src=course/week2.md&amp;step=2"`,
		"[a](update.html#heads=7&tails=3)": `href="update.html#heads=7&amp;tails=3"`,
		"[a](../update.html#heads=7)":      `href="update.html#heads=7"`,
		"[a](/syllabus.html)":              `href="https://example.org/syllabus.html"`,
		"[a](https://example.com/a.md)":    `href="https://example.com/a.md"`,
		"[a](#step=2)":                     `href="#step=2"`,
		"[a](../javascript:x)":             `href="https://example.org/lab/javascript:x"`,
		"![](/lab///example.com/a.png)":    `src="https://example.org/lab///example.com/a.png"`,
		"`<a href=\"text\">`":              `text`,
	} {
		read, _ := markdown.Read("## Step\n" + written + "\n" + fence("question", "ask: "+written))
		home.Relocate(&read)
		passage := read.Steps[0].Passages[0]
		for _, text := range []activity.Text{{HTML: passage.HTML}, passage.Question.Ask} {
			if got := string(text.HTML); !strings.Contains(got, want) || strings.Contains(got, "course/text") {
				t.Errorf("%s gives %s, want %s", written, got, want)
			}
		}
	}
}
