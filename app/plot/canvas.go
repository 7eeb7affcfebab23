package plot

import (
	"math"
	"slices"
	"strconv"

	"bayeslab/app/markup"
)

// A Canvas collects SVG elements, placed in pixels.
type Canvas struct{ svg []byte }

func (c *Canvas) raw(pieces ...string) {
	for _, piece := range pieces {
		c.svg = append(c.svg, piece...)
	}
}

// pixel writes a length to a tenth of a pixel. Through strconv, that took a quarter of the time of drawing a trace.
func (c *Canvas) pixel(x float64) {
	const farOutside = 30000
	if math.IsNaN(x) {
		c.raw("NaN")
		return
	}
	svg := c.svg
	if x < 0 {
		svg, x = append(svg, '-'), -x
	}
	if x > farOutside {
		x = farOutside
	}
	tenths := uint(x*10 + 0.5)
	whole := tenths / 10
	switch {
	case whole < 10:
		svg = append(svg, lastDigit(whole))
	case whole < 100:
		svg = append(svg, lastDigit(whole/10), lastDigit(whole))
	case whole < 1000:
		svg = append(svg, lastDigit(whole/100), lastDigit(whole/10), lastDigit(whole))
	default:
		svg = strconv.AppendUint(svg, uint64(whole), 10)
	}
	if tenths%10 != 0 {
		svg = append(svg, '.', lastDigit(tenths))
	}
	c.svg = svg
}

func lastDigit(n uint) byte { return byte('0' + n%10) }

func (c *Canvas) attribute(name string, x float64) {
	c.raw(" ", name, `="`)
	c.pixel(x)
	c.raw(`"`)
}

// viewport ends an svg tag whose content is in the sheet's pixels.
func (c *Canvas) viewport(b Box) {
	c.attribute("width", b.Width)
	c.attribute("height", b.Height)
	c.raw(` viewBox="`)
	for _, x := range []float64{b.Left, b.Top, b.Width, b.Height} {
		c.raw(" ")
		c.pixel(x)
	}
	c.raw(`">`)
}

// Path draws whatever commands the function writes.
func (c *Canvas) Path(class string, commands func()) {
	c.raw(`<path class="`, class, `" d="`)
	commands()
	c.raw(`"/>`)
}

// WidePath is a Path with a stroke width of its own.
func (c *Canvas) WidePath(class string, width float64, commands func()) {
	c.Path(class, commands)
	c.reopen()
	c.attribute("stroke-width", width)
	c.raw("/>")
}

// reopen takes back the end of the last tag, to add to it.
func (c *Canvas) reopen() { c.svg = c.svg[:len(c.svg)-len("/>")] }

// Command writes one command of a path, such as M or L, and its numbers.
func (c *Canvas) Command(letter byte, numbers ...float64) {
	const longestNumber = len(" -30000.0")
	if cap(c.svg)-len(c.svg) <= longestNumber*len(numbers) { // append alone would grow it in many more steps
		c.svg = slices.Grow(c.svg, max(2*len(c.svg), 2048))
	}
	c.svg = append(c.svg, letter)
	for i, x := range numbers {
		if i > 0 {
			c.svg = append(c.svg, ' ')
		}
		c.pixel(x)
	}
}

// Rectangle adds a box to a path.
func (c *Canvas) Rectangle(b Box) {
	c.Command('M', b.Left, b.Top)
	c.Command('H', b.Right())
	c.Command('V', b.Bottom())
	c.Command('H', b.Left)
	c.Command('Z')
}

// Circle adds a circle to a path.
func (c *Canvas) Circle(x, y, radius float64) {
	c.Command('M', x-radius, y)
	c.Command('a', radius, radius, 0, 1, 0, 2*radius, 0)
	c.Command('a', radius, radius, 0, 1, 0, -2*radius, 0)
}

// Triangle adds a triangle, pointing along the unit vector (dx, dy), to a path.
func (c *Canvas) Triangle(x, y, dx, dy float64) {
	c.Command('M', x+5*dx, y+5*dy)
	c.Command('L', x-4*dx-5*dy, y-4*dy+5*dx, x-4*dx+5*dy, y-4*dy-5*dx)
	c.Command('Z')
}

// Text writes a line of text, centred vertically on y. The class may align it: "middle" or "end".
func (c *Canvas) Text(class string, x, y float64, text string) {
	c.raw(`<text class="`, class, `"`)
	c.attribute("x", x)
	c.attribute("y", y+4.5)
	c.raw(">", string(markup.Escape(text)), "</text>")
}
