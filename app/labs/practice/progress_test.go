package practice_test

import (
	"slices"
	"testing"

	"bayeslab/app/labs/labtest"
	"bayeslab/app/session"
	"bayeslab/app/view"
)

func TestProgressSaysWhatIsSolvedAndSeen(t *testing.T) {
	for _, c := range []struct {
		link   string
		solved bool
		seen   []string
	}{
		{"problem=map&seed=62", false, nil},
		{"problem=map&seed=62&answer=0.6957", true, nil},
		{"problem=map&seed=62&answer=0.1&hint=1", false, nil},
		{"problem=map&seed=62&solution=1", false, []string{"map-62"}},
		{"problem=map&seed=62&answer=0.6957&seen=1", true, []string{"map-62"}},
		{"problem=guess&answer=guess", false, []string{"guess-1"}}, // a wrong sketch is shown the curve
		{"sheet=key&set=map,guess&seed=3", false, []string{"map-3", "guess-3"}},
	} {
		progress := session.BlocksOf[view.Progress](labtest.Page("lab=practice&" + c.link))[0]
		if progress.Solved != c.solved || !slices.Equal(progress.Seen, c.seen) {
			t.Errorf("%s: solved is %v and seen is %q", c.link, progress.Solved, progress.Seen)
		}
	}
}
