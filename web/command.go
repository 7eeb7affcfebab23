//go:build !js

// Package web is the command line that builds and serves the site.
package web

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"strconv"
	"time"

	"bayeslab/web/site"
)

// Main runs the command, from the root of the project.
func Main() {
	port := flag.Int("port", 8080, "the port to serve on, if it is free")
	flag.Parse()
	if err := run(flag.Arg(0), *port); err != nil {
		fmt.Fprintln(os.Stderr, "bayeslab:", err)
		os.Exit(1)
	}
}

func run(command string, port int) error {
	if command != "build" && command != "serve" {
		return errors.New("usage: go run . [-port N] build|serve")
	}
	built, err := site.Build(".")
	if err != nil {
		return err
	}
	if command == "build" {
		return built.Write("dist")
	}

	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0") // any free port
	}
	if err != nil {
		return err
	}
	fmt.Printf("Bayes Lab is at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: built.Handler(), ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
