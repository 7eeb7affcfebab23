package reading

import (
	"errors"
	"math"

	"bayeslab/app/number"
	"bayeslab/app/setting"
)

// A Size is what is known of a file before it is opened.
type Size struct {
	Name  string
	Bytes float64
}

// NameOf is what some files are called together.
func NameOf(files []Size) string {
	if len(files) == 1 {
		return files[0].Name
	}
	return files[0].Name + " and " + number.Counted(float64(len(files)-1), "other file")
}

// CheckSizes refuses files that are past the limits.
func CheckSizes(files []Size) error {
	total := 0.0
	for _, file := range files {
		if file.Bytes > MaxFileSize {
			return tooLarge(setting.Quote(file.Name)+" is ", file.Bytes, MaxFileSize)
		}
		total += file.Bytes
	}
	if total > MaxTotalSize {
		return tooLarge("Together the files are ", total, MaxTotalSize)
	}
	return nil
}

// tooLarge rounds up, so that the size never reads as the limit itself.
func tooLarge(subject string, bytes, limit float64) error {
	return errors.New(subject + number.Fixed(math.Ceil(10*bytes/megabyte)/10, 1) + " MB, and the limit is " +
		number.Exact(limit/megabyte) + " MB. Keep only the columns that you need, or add up the counts first.")
}
