// Bayes Lab teaches and does introductory Bayesian inference in a static web page.
//
// Compiled to WebAssembly, this program is the app. On a host it builds and serves the site:
//
//	go run . build     writes dist/
//	go run . serve     builds, and serves on 127.0.0.1
package main

import (
	"bayeslab/app"
	"bayeslab/web"
)

func main() {
	app.Run()
	web.Main()
}
