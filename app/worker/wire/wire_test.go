package wire

import (
	"math"
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"bayeslab/app/reading"
	"bayeslab/mcmc/draws"
)

func cross(t rapid.TB, sent reading.Result, pieceSize int) reading.Result {
	encoded, unsent, err := Encode(sent)
	if err != nil {
		t.Fatal(err)
	}
	received, unfilled, err := Decode(encoded)
	if err != nil {
		t.Fatal(err)
	}
	piece := make([]byte, pieceSize)
	for len(unsent) > 0 {
		unfilled.Fill(unsent.Take(piece))
	}
	if len(unfilled) > 0 {
		t.Fatalf("%d spans were not filled", len(unfilled))
	}
	return received
}

func TestAResultWithoutDrawsCrosses(t *testing.T) {
	arms := []reading.Arm{{Name: "<é>", Successes: 0.1, Trials: 1e300}}
	sent := reading.Result{Notes: []string{"a note"}, Data: reading.Data{Arms: arms}}
	if got := cross(t, sent, 1); !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v", got)
	}
}

func fillAtRandom[T any](t *rapid.T, chains [][]T, values *rapid.Generator[T]) [][]T {
	for _, chain := range chains {
		for i := range chain {
			chain[i] = values.Draw(t, "value")
		}
	}
	return chains
}

func someColumn[T any](t *rapid.T, array draws.Array, values *rapid.Generator[T]) [][]T {
	if rapid.Bool().Draw(t, "is absent") {
		return nil
	}
	return fillAtRandom(t, draws.Column[T](array.Chains(), array.Len()), values)
}

func TestDrawsCrossInPiecesOfAnySize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var names []string
		for i := range rapid.IntRange(1, 3).Draw(t, "variables") {
			names = append(names, "x"+strconv.Itoa(i))
		}
		whole := draws.New(names, rapid.IntRange(1, 3).Draw(t, "chains"), rapid.IntRange(0, 6).Draw(t, "length"))
		numbers := rapid.OneOf(rapid.Float64(), rapid.Just(math.Inf(-1)))
		for variable := range names {
			fillAtRandom(t, whole.Variable(variable), numbers)
		}
		whole.Reports = draws.Reports{
			Accepted:    someColumn(t, whole, rapid.Bool()),
			Diverged:    someColumn(t, whole, rapid.Bool()),
			Energy:      someColumn(t, whole, numbers),
			TreeDepth:   someColumn(t, whole, rapid.Uint8()),
			Evaluations: someColumn(t, whole, rapid.Int32()),
		}
		sent := &draws.File{Array: whole.After(rapid.IntRange(0, 2).Draw(t, "burn-in")), Source: "Stan", Warmup: 2}
		result := reading.Result{Data: reading.Data{Draws: sent}}
		got := cross(t, result, rapid.IntRange(1, 99).Draw(t, "piece size")).Data.Draws

		for variable := range names {
			if !reflect.DeepEqual(got.Variable(variable), sent.Variable(variable)) {
				t.Fatalf("got %v, want %v", got.Variable(variable), sent.Variable(variable))
			}
		}
		want := []any{sent.Names, sent.Reports, sent.Source, sent.Warmup}
		if !reflect.DeepEqual([]any{got.Names, got.Reports, got.Source, got.Warmup}, want) {
			t.Fatalf("got %+v, want %+v", got, sent)
		}
	})
}

// A new column of reports would otherwise be dropped in silence.
func TestEveryColumnOfReportsCrosses(t *testing.T) {
	array := draws.New(nil, 1, 1)
	columns := reflect.ValueOf(&array.Reports).Elem()
	for _, column := range columns.Fields() {
		chain := reflect.MakeSlice(column.Type().Elem(), 1, 1)
		column.Set(reflect.Append(column, chain))
	}
	got := cross(t, reading.Result{Data: reading.Data{Draws: &draws.File{Array: array}}}, 8).Data.Draws
	if !reflect.DeepEqual(got.Reports, array.Reports) {
		t.Errorf("got %+v, want %+v", got.Reports, array.Reports)
	}
}
