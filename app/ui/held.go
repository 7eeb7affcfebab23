package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/session"
)

// heldLabel stands over the main figure while there is no result.
func heldLabel(page *session.Page) app.UI {
	return flag(el("div", "notice held", text("p", "", heldSentence(page))), "hidden", page.Held == "")
}

func heldSentence(page *session.Page) string {
	if page.IsHolding() {
		return page.Held + " What is faded is the last good result."
	}
	return page.Held
}
