package session

import (
	"cmp"
	"flag"
	"os"
	"testing"
)

// Each property here builds whole pages for every lab, so each gets fewer cases than rapid's usual 100.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.checks", cmp.Or(os.Getenv("RAPID_CHECKS"), "20")); err != nil {
		panic(err)
	}
	m.Run()
}
