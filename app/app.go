// Package app starts Bayes Lab in a browser.
package app

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"bayeslab/app/ui"
)

// Run takes over the page, and never returns. Outside a browser it does nothing.
func Run() {
	goapp.RouteWithRegexp(".*", func() goapp.Composer { return &ui.App{} })
	goapp.RunWhenOnBrowser()
}
