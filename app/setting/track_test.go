package setting

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/number"
)

func TestASliderStopsNearAnyTypedValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom([]Number{
			Count(1000), {Min: 0.01, Max: 1e9, Track: Log(0.1, 200)}, {Min: -1e6, Max: 1e6, Track: Linear(-4, 4, 0.04)},
			{Min: -1e6, Max: 1e6, Track: Linear(0, 25, 0.1)}, {Max: 1, Open: true, Track: Linear(0.005, 0.995, 0.005)},
		}).Draw(t, "kind")
		x := math.Pow(10, rapid.Float64Range(-8, 9).Draw(t, "power")) * rapid.SampledFrom([]float64{1, -1}).Draw(t, "sign")
		if kind.Whole {
			x = math.Round(x)
		}
		s := Setting{Key: "x", Kind: kind, Default: "0.5"}
		v, _ := Resolve([]Setting{s}, Link{"x": number.Plain(x)})
		track := s.Track(v)
		if !slices.IsSorted(track) || len(slices.Compact(slices.Clone(track))) != len(track) {
			t.Fatalf("%v does not rise", track)
		}
		for position := range track {
			if _, err := kind.Parse(number.Plain(track[position])); err != nil {
				t.Fatalf("the stop %v %v", track[position], err)
			}
		}
		finest := kind.Track[1] - kind.Track[0]
		if nearest := track[s.Position(v, track)]; v.Given("x") && math.Abs(nearest-x) > max(0.03*math.Abs(x), finest) {
			t.Errorf("the stop nearest to %v is %v", x, nearest)
		}
	})
}

func TestAroundFollowsTheScale(t *testing.T) {
	for _, c := range [][2]float64{{14.33, 1.9}, {-2e8, 30}, {0, 1e-6}, {250, 8}} {
		centre, spread := c[0], c[1]
		track := Around(centre, spread)
		if track[0] > centre-4*spread || track[len(track)-1] < centre+4*spread || track[1]-track[0] > spread/10 {
			t.Errorf("for %v the track runs from %v, by %v", c, track[0], track[1]-track[0])
		}
	}
}
