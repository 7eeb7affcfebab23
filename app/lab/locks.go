package lab

import (
	"slices"

	"bayeslab/app/chart"
	"bayeslab/app/markup"
	"bayeslab/app/setting"
	"bayeslab/app/view"
)

func isLocked(v setting.Values, key string) bool {
	return slices.Contains(setting.SplitNames(v.Text("lock")), key)
}

// A drag gives the changes that a stroke makes.
type drag = func(setting.Values, view.Stroke) setting.Link

// draggable lets a drag on the figure edit a setting, and says so first, unless the setting is locked.
func draggable(v setting.Values, figure view.Figure, key, invitation string, edit drag) view.Figure {
	if isLocked(v, key) {
		return figure
	}
	makeChart := figure.Make
	figure.Make = func() (chart.Chart, markup.HTML) {
		picture, sentence := makeChart()
		return picture, markup.F("<strong>{}</strong> {}", invitation, sentence)
	}
	figure.Drag = edit
	return figure
}
