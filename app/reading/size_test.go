package reading

import (
	"strings"
	"testing"
)

func TestTheLimitsOnSize(t *testing.T) {
	full := Size{"a.csv", MaxFileSize}
	if err := CheckSizes([]Size{full, full}); err != nil {
		t.Errorf("files at the limits were refused: %v", err)
	}
	for want, files := range map[string][]Size{
		"“b.csv” is 100.1 MB, and the limit is 100 MB": {{"b.csv", MaxFileSize + 1}},
		"are 200.1 MB, and the limit is 200 MB":        {full, full, {"c.csv", 1}},
	} {
		if err := CheckSizes(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
