package number

import (
	"errors"
	"testing"

	"pgregory.net/rapid"
)

func TestParseFractionsAndPowersOfTen(t *testing.T) {
	for text, want := range map[string]float64{
		"0.5/4": 0.125, "0,5 / 0,25": 2, "1.5/0.750": 2, "500/2,000": 0.25, "1e-3/4e-3": 0.25,
		"2.5 x 10^-3": 0.0025, "2,5×10⁻³": 0.0025, "2.5*10**(-3)": 0.0025,
		"2.5·10^{−3}": 0.0025, "2.5 X 10-3": 0.0025, "3 × 10 ^ 2": 300,
	} {
		if got, err := Parse(text, Unknown); got != want || err != nil {
			t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{
		"0.5/0.0", "1/2/3", "1e300/1e-300", "2 x 100", "2 x 10", "2 x 10 + 3", "2 x 3^2", "x 10^2", "2 x 10^0.5",
	} {
		if got, err := Parse(text, Unknown); !errors.Is(err, ErrNotNumber) {
			t.Errorf("Parse(%q) = %v, %v", text, got, err)
		}
	}
}

func TestAShownPowerOfTenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64().Draw(t, "x")
		if got, err := Parse(scientific(x, -1), Unknown); got != x || err != nil {
			t.Errorf("%s reads back as %v, %v", scientific(x, -1), got, err)
		}
	})
}
