package setting

import (
	"math"
	"slices"
	"sort"
)

// A Track is the round values, in rising order, at which a slider can stop.
type Track []float64

// Linear has evenly spaced stops. The step must divide 1.
func Linear(from, to, step float64) Track {
	perUnit := math.Round(1 / step) // 3/10 is 0.3, where 3 × 0.1 is 0.30000000000000004
	var track Track
	for i := math.Round(from * perUnit); i <= math.Round(to*perUnit); i++ {
		track = append(track, i/perUnit+0)
	}
	return track
}

// Log has 75 stops for each factor of ten.
func Log(from, to float64) Track {
	var track Track
	for power := int(math.Floor(math.Log10(from))) - 2; ; power++ {
		for hundredths := 100; hundredths < 1000; hundredths += logStep(hundredths) {
			stop := float64(hundredths) * math.Pow10(max(power, 0)) / math.Pow10(max(-power, 0))
			if stop > to {
				return track
			}
			if stop >= from {
				track = append(track, stop)
			}
		}
	}
}

func logStep(hundredths int) int {
	switch {
	case hundredths < 200:
		return 5
	case hundredths < 500:
		return 10
	}
	return 20
}

var counts = func() Track {
	track := make(Track, 100)
	for i := range track {
		track[i] = float64(i)
	}
	return append(track, Log(100, 1e9)...)
}()

// Counts stops at every whole number up to 100, and then as Log does.
func Counts(from, to float64) Track { return counts[sort.SearchFloat64s(counts, from):].upTo(to) }

func (t Track) upTo(most float64) Track {
	return append(slices.Clip(t[:sort.SearchFloat64s(t, most)]), most)
}
