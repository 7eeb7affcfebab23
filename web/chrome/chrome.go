// Package chrome drives a real browser, for the tests and the benchmarks.
package chrome

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/chromedp/chromedp"
)

const installCommand = "apt-get update && apt-get install -y chromium"

// locate finds Chrome or Chromium, and installs Debian's if there is none and it may.
func locate() (string, error) {
	if chosen := os.Getenv("CHROME"); chosen != "" {
		return exec.LookPath(chosen)
	}
	for _, name := range []string{
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", "/Applications/Chromium.app/Contents/MacOS/Chromium",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if _, err := exec.LookPath("apt-get"); err != nil {
		return "", errors.New("no Chrome or Chromium found: run `brew install --cask google-chrome`, or set CHROME to the browser's path")
	}
	command := []string{"env", "DEBIAN_FRONTEND=noninteractive", "sh", "-c", installCommand}
	if os.Geteuid() != 0 {
		command = append([]string{"sudo", "--non-interactive"}, command...)
	}
	if output, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		return "", fmt.Errorf("%s\nno Chrome or Chromium found: run `sudo sh -c '%s'`, or set CHROME to the browser's path", output, installCommand)
	}
	return exec.LookPath("chromium")
}

// A Browser is one running Chromium.
type Browser struct {
	ctx   context.Context
	Close func()
}

// Start launches a headless browser.
func Start() (*Browser, error) {
	path, err := locate()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		// Frames stay in their host's process, so that one connection can look into them.
		chromedp.Flag("disable-site-isolation-trials", true), chromedp.Flag("disable-features", "Translate,IsolateSandboxedIframes,site-per-process"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	return &Browser{ctx, func() { stop(); stopAllocator() }}, chromedp.Do(ctx)
}
