package chart

import (
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"bayeslab/app/plot"
	"bayeslab/stats"
)

// A picture is a chart as read back from its SVG, which is all that a user sees.
type picture struct {
	Drawing
	t        *testing.T
	elements []element
}

type element struct {
	Class       string  `xml:"class,attr"`
	Commands    string  `xml:"d,attr"`
	StrokeWidth float64 `xml:"stroke-width,attr"`
	X           float64 `xml:"x,attr"`
	Y           float64 `xml:"y,attr"`
	Text        string  `xml:",chardata"`
}

// pixelError is the most that writing to a tenth of a pixel can move a point, over two commands.
const pixelError = 0.11

func newFrame() plot.Frame { return plot.Frame{Width: 800, Height: 400, Pause: func() {}} }

func draw(t *testing.T, c Chart) picture {
	p := picture{Drawing: c.Draw(newFrame()), t: t}
	type image struct {
		Marks   []element `xml:"path"`
		Clipped []element `xml:"svg>path"`
		Texts   []element `xml:"text"`
	}
	var svg image
	if err := xml.Unmarshal([]byte(p.Sheet.SVG("")), &svg); err != nil {
		t.Fatal(err)
	}
	p.elements = append(append(svg.Clipped, svg.Marks...), svg.Texts...)
	return p
}

func (p picture) withClass(class string) (found []element) {
	for _, e := range p.elements {
		if e.Class == class {
			found = append(found, e)
		}
	}
	return found
}

// strokes are the corners, in pixels, of each separate line with a class. There must be that many.
func (p picture) strokes(class string, count int) [][]plot.Point {
	p.t.Helper()
	strokes := p.allStrokes(class)
	if len(strokes) != count {
		p.t.Fatalf("%q has %d strokes, want %d", class, len(strokes), count)
	}
	return strokes
}

func (p picture) allStrokes(class string) (strokes [][]plot.Point) {
	for _, e := range p.withClass(class) {
		strokes = append(strokes, e.strokes()...)
	}
	return strokes
}

var pathCommand = regexp.MustCompile(`([A-Za-z])([^A-Za-z]*)`)

func (e element) strokes() (strokes [][]plot.Point) {
	var pen plot.Point
	moveTo := func(x, y float64) {
		pen = plot.Point{X: x, Y: y}
		strokes[len(strokes)-1] = append(strokes[len(strokes)-1], pen)
	}
	for _, command := range pathCommand.FindAllStringSubmatch(e.Commands, -1) {
		var numbers []float64
		for _, text := range strings.Fields(command[2]) {
			x, _ := strconv.ParseFloat(text, 64)
			numbers = append(numbers, x)
		}
		switch command[1] {
		case "M":
			strokes = append(strokes, nil)
			fallthrough
		case "L", "C":
			for i := 0; i < len(numbers); i += 2 {
				moveTo(numbers[i], numbers[i+1])
			}
		case "l", "a":
			moveTo(pen.X+numbers[len(numbers)-2], pen.Y+numbers[len(numbers)-1])
		case "H":
			moveTo(numbers[0], pen.Y)
		case "V":
			moveTo(pen.X, numbers[0])
		}
	}
	return strokes
}

// values turns pixels back into the units of the data.
func (p picture) values(pixels []plot.Point) (points []plot.Point) {
	for _, pixel := range pixels {
		points = append(points, plot.Point{X: p.Plot.X.Value(pixel.X), Y: p.Plot.Y.Value(pixel.Y)})
	}
	return points
}

func (p picture) expectAt(what string, pixel plot.Point, x, y float64) {
	p.t.Helper()
	expectNear(p.t, what+", across", pixel.X, p.Plot.X.Pixel(x), pixelError)
	expectNear(p.t, what+", down", pixel.Y, p.Plot.Y.Pixel(y), pixelError)
}

func expectNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// area is that of a polygon, by the shoelace formula.
func area(corners []plot.Point) float64 {
	sum := 0.0
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		sum += from.X*to.Y - to.X*from.Y
	}
	return math.Abs(sum) / 2
}

// bounds are the corners of the smallest box that holds the pixels.
func bounds(pixels []plot.Point) (bottomLeft, topRight plot.Point) {
	x, y := stats.Empty, stats.Empty
	for _, pixel := range pixels {
		x, y = x.Including(pixel.X), y.Including(pixel.Y)
	}
	return plot.Point{X: x.Low, Y: y.High}, plot.Point{X: x.High, Y: y.Low}
}

func centre(pixels []plot.Point) plot.Point {
	a, b := bounds(pixels)
	return plot.Point{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2}
}

func between(low, high float64) stats.Interval { return stats.Interval{Low: low, High: high} }
