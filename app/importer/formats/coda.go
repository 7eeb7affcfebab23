package formats

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bayeslab/app/reading"
	"bayeslab/app/setting"
	"bayeslab/app/table"
)

// A codaBlock is one line of an index: a variable, and the last of its rows in each chain file, counting from 1.
type codaBlock struct {
	variable string
	last     int
}

// takeCODAIndex parts an index from the other files.
func takeCODAIndex(sheets []*table.Sheet) (others []*table.Sheet, index []codaBlock) {
	for i, sheet := range sheets {
		if index := codaIndex(sheet.Text()); index != nil {
			return slices.Delete(slices.Clone(sheets), i, i+1), index
		}
	}
	return sheets, nil
}

// codaIndex reads lines such as "b[1,2] 61 120", each starting where the last ended. It is nil for any other text.
func codaIndex(text string) (index []codaBlock) {
	last := 0
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		if len(words) != 3 || isDigit(rune(words[0][0])) || wholeNumber(words[1]) != last+1 || wholeNumber(words[2]) <= last {
			return nil
		}
		last = wholeNumber(words[2])
		index = append(index, codaBlock{words[0], last})
	}
	return index
}

// readCODA reads a chain file of JAGS or BUGS: an iteration and a value on each line, one variable after another.
func readCODA(s source) *layout {
	if s.HasHeading || len(s.Columns) != 2 {
		return nil
	}
	iterations := s.Columns[0]
	if s.index == nil && (!countsUp(s, iterations) || isChainNumbers(s)) {
		return nil
	}
	l := newLayout(s, "CODA", func(table.Column) role { return parameter })
	l.columns[0].role, l.columns[1].variable = drawNumber, ""
	index := s.index
	if index == nil {
		index = l.guessIndex(iterations)
	}
	if len(index) == 0 {
		return l
	}
	if rows := index[len(index)-1].last; rows != s.Len() {
		l.err = fmt.Errorf("It has %s, but the CODA index describes %d.", counted(s.Len(), "line"), rows)
	}
	l.variableAt = func(row int) string {
		at, _ := slices.BinarySearchFunc(index, row+1, func(block codaBlock, line int) int { return block.last - line })
		return index[at].variable
	}
	return l
}

// guessIndex asks what it means that the iterations start again. It gives nothing if there is but one variable.
func (l *layout) guessIndex(iterations table.Column) (index []codaBlock) {
	numbers, _ := iterations.Peek().Numbers() // a bad cell is reported when the column is used
	var restarts []int
	for row := 1; row < len(numbers); row++ {
		if numbers[row] == numbers[0] {
			restarts = append(restarts, row)
		}
	}
	if len(restarts) == 0 {
		return nil
	}
	answer := l.ask.Decide(reading.Choice{
		Key: "restarts", Value: "parameter", Open: true,
		Label: fmt.Sprintf("The iterations start again at line %d. What starts there? "+
			"A CODA index, picked with the chains, would name the parameters.", l.Line(restarts[0])),
		Options: []setting.Option{{Value: "parameter", Label: "Another parameter"}, {Value: "chain", Label: "Another chain"}},
	})
	if answer == "chain" {
		l.Breaks = restarts
		return nil
	}
	for i, last := range append(restarts, l.Len()) {
		index = append(index, codaBlock{"parameter " + strconv.Itoa(i+1), last})
	}
	return index
}
