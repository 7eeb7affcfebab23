package view

import (
	"testing"

	"bayeslab/app/setting"
)

func inputAt(memo Memo, link string) Input {
	var settings []setting.Setting
	for _, key := range []string{"a", "b", "c"} {
		settings = append(settings, setting.Setting{Key: key, Kind: setting.Count(0), Default: "0"})
	}
	values, _ := setting.Resolve(settings, setting.ParseLink(link))
	return Input{Values: values, Memo: memo}
}

func TestWorkIsRepeatedOnlyForWhatItRead(t *testing.T) {
	var innerRuns, outerRuns int
	inner := Remembered(func(in Input) float64 {
		innerRuns++
		return in.Number("a")
	})
	outer := Remembered(func(in Input) float64 {
		outerRuns++
		return 10*inner(in) + in.With(setting.Link{"a": "7"}).Number("b")
	})
	memo := Memo{}
	inner(inputAt(memo, "a=1")) // so that the outer one first meets it as a memory
	for _, c := range []struct {
		link                 string
		want                 float64
		innerRuns, outerRuns int
	}{{"a=1", 10, 1, 1}, {"a=1&c=5", 10, 1, 1}, {"a=1&b=2", 12, 1, 2}, {"a=3&b=2", 32, 2, 3}} {
		if got := outer(inputAt(memo, c.link)); got != c.want || innerRuns != c.innerRuns || outerRuns != c.outerRuns {
			t.Errorf("%+v: got %v, after %d and %d runs", c, got, innerRuns, outerRuns)
		}
	}
}

func TestAResultMayNotReadLater(t *testing.T) {
	lazy := Remembered(func(in Input) func() float64 { return func() float64 { return in.Number("a") } })
	defer func() {
		if recover() == nil {
			t.Error("a reading that no snapshot holds was allowed")
		}
	}()
	lazy(inputAt(Memo{}, ""))()
}
