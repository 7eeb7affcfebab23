package share

import "testing"

func TestOnlyAddressesThatStudentsCannotOpenArePrivate(t *testing.T) {
	for address, want := range map[string]bool{
		"https://example.org/ab.html":           false,
		"http://example.org/ab.html":            false,
		"https://example.org/ab.html#level=95%": false,
		"https://localhost.example.org/":        false,
		"http://192.0.2.1:8080/":                false,
		"file:///course/ab.html":                true,
		"about:srcdoc":                          true,
		"http://localhost:8080/ab.html":         true,
		"https://course.localhost/":             true,
		"http://127.0.0.1:8080/":                true,
		"http://[::1]:8080/":                    true,
		"http://0.0.0.0:8080/":                  true,
	} {
		if got := IsPrivate(address); got != want {
			t.Errorf("IsPrivate(%q) = %t", address, got)
		}
	}
}
