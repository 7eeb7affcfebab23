package plot

import (
	"math"
	"strings"
	"testing"

	"bayeslab/stats"

	"pgregory.net/rapid"
)

var unitAxis = Axis{Interval: stats.Interval{Low: 0, High: 1}}

func TestTicks(t *testing.T) {
	for want, axis := range map[string]Axis{
		"0 0.2 0.4 0.6 0.8 1.0":   {Interval: stats.Interval{Low: 0, High: 1}},
		"−5% 0% 5% 10%":           {Interval: stats.Interval{Low: -0.06, High: 0.12}, Percent: true},
		"0 1 2":                   {Interval: stats.Interval{Low: 0, High: 2}, Whole: true},
		"0 500k 1,000k":           {Interval: stats.Interval{Low: 0, High: 1.3e6}},
		"0.001 0.01 0.1 1 10":     {Interval: stats.Interval{Low: 0.001, High: 10}, Log: true},
		"0.49995 0.50000 0.50005": {Interval: stats.Interval{Low: 0.49992, High: 0.50008}},
	} {
		var labels []string
		for _, tick := range axis.ticks(300, func(label string) float64 { return max(44, TextWidth(label)+14) }) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("ticks are %s, want %s", got, want)
		}
	}
}

func TestScalesInvert(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		scale := Scale{stats.Interval{Low: 0.01, High: 50}, 300, 20, rapid.Bool().Draw(t, "log")}
		x := rapid.Float64Range(0.01, 50).Draw(t, "x")
		if got := scale.Value(scale.Pixel(x)); math.Abs(got-x) > 1e-12 {
			t.Errorf("%v came back as %v", x, got)
		}
	})
}

func TestLabelsAtOneSpotAllFindRoom(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, p := New(Frame{Width: 330, Height: 220}, unitAxis, unitAxis)
		anchor := Point{rapid.Float64Range(-1, 2).Draw(t, "x"), rapid.Float64Range(-1, 2).Draw(t, "y")}
		var placed []Box
		for range 4 {
			box, found := p.bestPlace(label{anchors: []Point{anchor}}, 150, placed)
			if !found || overlapsAny(box, placed) || box.Left < 0 || box.Right() > 330 {
				t.Fatalf("label %d went to %v beside %v", len(placed), box, placed)
			}
			placed = append(placed, box)
		}
	})
}

func TestAxesHoldOnlyDuringADrag(t *testing.T) {
	frame := Frame{Axes: &Axes{}}
	for i, c := range []struct {
		hold         bool
		fitted, want float64
	}{{false, 1, 1}, {true, 5, 1}, {false, 5, 5}} {
		frame.Axes.Begin(c.hold)
		if got := frame.Steady(stats.Interval{High: c.fitted}).High; got != c.want {
			t.Errorf("drawing %d reaches %v, want %v", i, got, c.want)
		}
	}
}

func TestCalloutsStayWithTheirPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, p := New(Frame{Width: 330, Height: 220}, unitAxis, unitAxis)
		for _, text := range []string{"Current, repeated", "Candidate: rejected"} {
			at := Point{rapid.Float64Range(0, 1).Draw(t, "x"), rapid.Float64Range(0, 1).Draw(t, "y")}
			p.Line("", Point{X: at.X}, at)
			p.Callout("", text, at)
		}
		var placed []Box
		for _, l := range p.labels {
			box, found := p.bestPlace(l, 150, placed)
			placed, p.Over = append(placed, box), Canvas{}
			p.drawLeader(l, box)
			isBeside := math.Hypot(p.reach(l.anchors[0], box)) <= 10 && !p.isAstray(l, box)
			if !found || !isBeside && len(p.Over.svg) == 0 {
				t.Errorf("%s is at %v, with no line to %v", l.text, box, l.anchors)
			}
		}
	})
}

func TestShortenedNamesDiffer(t *testing.T) {
	for _, names := range [][]string{
		{"Strongly agree", "Somewhat agree", "Somewhat disagree", "Strongly disagree"},
		{"Checkout page, version 1 (blue button)", "Checkout page, version 2 (blue button)",
			"Checkout page, version 12 (blue button)"},
	} {
		for width := 90.0; width < 300; width += 5 {
			seen := map[string]bool{}
			for _, name := range names {
				short := FitAmong(name, names, width)
				if seen[short] || TextWidth(short) > width || strings.Contains(name, "dis") != strings.Contains(short, "sagree") {
					t.Errorf("in %v px, %q is %q", width, name, short)
				}
				seen[short] = true
			}
		}
	}
}
