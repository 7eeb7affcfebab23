package table

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/number"
	"bayeslab/app/setting"
	"bayeslab/mcmc/draws"
)

// drawsSoFar are one parameter's chains, while they are being read.
type drawsSoFar struct {
	Parameter string
	Chains    [][]float64
	Unread    int // the other parameters in the file
	Divergent []placeOfDraw
	Warmup    int // the draws that the file itself marks as warm-up
}

type placeOfDraw struct{ chain, draw int }

func (d *drawsSoFar) file(source string) *draws.File {
	array := draws.Of(d.Parameter, d.Chains)
	if d.Divergent != nil {
		array.Diverged = draws.Column[bool](array.Chains(), array.Len())
	}
	for _, at := range d.Divergent {
		array.Diverged[at.chain][at.draw] = true
	}
	return &draws.File{Array: array, Source: source, Warmup: d.Warmup, Unread: d.Unread}
}

// ReadDraws reads one column, a column for each chain, or long form with a chain
// column. Each further file adds its chains, as with CmdStan.
func ReadDraws(request Request, report *Report) (*draws.File, error) {
	r, d := newReading(request, report), &drawsSoFar{}
	source := request.Files[0].Name
	var names []string
	for _, file := range request.Files {
		s, err := r.openSheet(file)
		var found []string
		if err == nil {
			found, err = s.readChains(d)
		}
		if err != nil && len(request.Files) > 1 && !errors.Is(err, ErrUndecided) {
			err = errors.New(file.Name + ". " + err.Error())
		}
		if err != nil {
			return nil, err
		}
		for _, name := range found {
			names = append(names, strings.TrimSpace(name+" of "+quote(file.Name)))
		}
	}
	if len(request.Files) > 1 {
		source = number.Counted(float64(len(request.Files)), "file")
	}
	if len(d.Chains) == 0 || len(d.Chains[0]) == 0 {
		return nil, errors.New("There are no draws in it.")
	}
	length := number.Counted(float64(len(d.Chains[0])), "draw")
	for i, chain := range d.Chains {
		if len(chain) != len(d.Chains[0]) {
			return nil, errors.New("The chains are of unequal length: " + names[0] + " has " + length + ", but " +
				names[i] + " has " + number.Exact(float64(len(chain))) + ". Cut them to the same length.")
		}
	}
	r.note("Read " + number.Counted(float64(len(d.Chains)), "chain") + " of " + length + ".")
	return d.file(source), nil
}

// bareHeading drops the dots and underscores that samplers put around their own columns' names.
func bareHeading(heading string) string { return strings.Trim(fold(heading), "._") }

func (s *sheet) columnNamed(names ...string) int {
	for _, name := range names {
		at := slices.IndexFunc(s.header, func(heading string) bool { return bareHeading(heading) == name })
		if at >= 0 {
			return at
		}
	}
	return -1
}

// sampled profiles only the first rows, which is enough to tell columns of numbers from others.
func (s *sheet) sampled() (columns []*column) {
	for i := range s.width {
		c := &column{index: i, heading: s.heading(i)}
		for _, r := range s.sample[:min(len(s.sample), 12)] {
			c.see(r.cell(i))
		}
		columns = append(columns, c)
	}
	return columns
}

// askAboutCommas deals with bare lines such as 0,435, which may be one number or two.
func (s *sheet) askAboutCommas() error {
	_, answered := s.Answers["separator"]
	isBarePair := s.separator == ',' && s.header == nil && s.width == 2
	if answered || !isBarePair || !couldBeDecimals(s.sample) {
		return nil
	}
	s.Choices[slices.IndexFunc(s.Choices, func(c Choice) bool { return c.Key == "separator" })].Value = ""
	s.note(lineError(s.firstLine, quote(strings.Join(s.sample[0].cells, ","))+" could be one number or two.").Error())
	return ErrUndecided
}

func (s *sheet) readChains(d *drawsSoFar) (names []string, err error) {
	if err := s.askAboutCommas(); err != nil {
		return nil, err
	}
	s.total -= s.file.Size // there is only one pass
	if s.header == nil && s.width > setting.MaxChains && len(s.sample) <= setting.MaxChains {
		return s.readRowsAsChains(d)
	}
	chain, order := s.columnNamed("chain", "chain_id", "chain id"), s.columnNamed("iteration", "iter", "draw", "step")
	if s.header == nil && s.beginsWithChainNumbers() {
		chain = 0
		s.note("Column 1 is taken as the chain.")
	}
	values, err := s.valueColumns(d, chain)
	if err != nil {
		return nil, err
	}
	d.Warmup = stanWarmup(s.preamble)

	before, divergent := len(d.Chains), s.columnNamed("divergent", "diverging")
	var ended [setting.MaxChains]int // the line at which each column first had a blank
	var latest [setting.MaxChains]float64
	var left omissions
	err = s.eachRow(&left, func(r row) error {
		for _, c := range values {
			name := "chain " + r.cell(chain)
			if len(values) > 1 || chain < 0 {
				name = s.name(c.index)
			}
			at := slices.Index(names, name)
			if at < 0 {
				if at = len(names); before+at == setting.MaxChains {
					return lineError(r.line, "there are more than 8 chains, which is the most that can be shown.")
				}
				names, d.Chains, latest[at] = append(names, name), append(d.Chains, nil), math.Inf(-1)
			}
			if r.cell(c.index) == "" && len(values) > 1 {
				ended[at] = r.line
				continue
			}
			if ended[at] > 0 {
				return lineError(ended[at], name+" is empty.")
			}
			if place, ok := digits(r.cell(order)); ok {
				if place <= latest[at] {
					return lineError(r.line, "draw "+r.cell(order)+" comes after draw "+number.Plain(latest[at])+
						" in its chain. Sort the rows by draw, and give each parameter a column of its own.")
				}
				latest[at] = place
			}
			if outcomes[fold(r.cell(divergent))].success {
				d.Divergent = append(d.Divergent, placeOfDraw{before + at, len(d.Chains[before+at])})
			}
			if err := s.addDraw(&d.Chains[before+at], r, c.index); err != nil {
				return err
			}
		}
		return nil
	})
	s.noteOmissions(left)
	return names, err
}

func (s *sheet) readRowsAsChains(d *drawsSoFar) (names []string, err error) {
	s.note("Each line is taken as a chain.")
	err = s.eachRow(new(omissions), func(r row) error {
		if len(d.Chains) == setting.MaxChains {
			return lineError(r.line, "there are more than 8 chains, which is the most that can be shown.")
		}
		names, d.Chains = append(names, "line "+strconv.Itoa(r.line)), append(d.Chains, nil)
		for column := range r.cells {
			if column%4096 == 0 {
				s.Progress(float64(s.done) / float64(s.total+1))
			}
			if err := s.addDraw(&d.Chains[len(d.Chains)-1], r, column); err != nil {
				return err
			}
		}
		return nil
	})
	return names, err
}

func (s *sheet) addDraw(chain *[]float64, r row, column int) error {
	if len(*chain) == setting.MaxDraws {
		return lineError(r.line, "a chain has more than 1,000,000 draws, which is the limit.")
	}
	x, err := s.number(r, column, parseReal)
	*chain = append(*chain, x)
	return err
}

// parseReal refuses values so large that their squares overflow.
func parseReal(cell string, mark number.Mark) (float64, error) {
	x, err := strconv.ParseFloat(cell, 64)
	if err != nil || mark == number.Comma || strings.ContainsAny(cell, "xX_") {
		if x, err = number.Parse(cell, mark); err != nil && (isBlank(cell) || strings.Contains(fold(cell), "inf")) {
			x, err = math.NaN(), nil
		}
	}
	switch {
	case err != nil:
		return 0, err
	case x-x != 0:
		return 0, errors.New("is not a finite number")
	case math.Abs(x) > 1e100:
		return 0, errors.New("is beyond 1e100, which is the limit")
	}
	return x, nil
}

// stanWarmup reads how many warm-up draws CmdStan's comments say that it saved.
func stanWarmup(comments string) int {
	option := func(name string) string {
		_, rest, _ := strings.Cut(comments, " "+name+" = ")
		return append(strings.Fields(rest), "")[0]
	}
	warmup, _ := strconv.Atoi(option("num_warmup"))
	thin, _ := strconv.Atoi(option("thin"))
	if !outcomes[option("save_warmup")].success || warmup < 0 || warmup > setting.MaxDraws {
		return 0
	}
	return int(math.Ceil(float64(warmup) / float64(max(thin, 1))))
}
