package table

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"bayeslab/mcmc/draws"
)

// outcomeOf describes a reading in one line: its result, its open question, or its error.
func outcomeOf(read func(Request, *Report) (string, error), answers string, contents ...string) (string, Report) {
	request := Request{Answers: map[string]string{}, Progress: func(float64) {}}
	for answer := range strings.FieldsSeq(answers) {
		key, value, _ := strings.Cut(answer, "=")
		request.Answers[key] = value
	}
	for i, content := range contents {
		request.Files = append(request.Files, Text(fmt.Sprint("file", i+1), content))
	}
	var report Report
	result, err := read(request, &report)
	for _, choice := range report.Choices {
		if errors.Is(err, ErrUndecided) && choice.Value == "" {
			return "asks " + choice.Key, report
		}
	}
	if err != nil {
		return err.Error(), report
	}
	return result, report
}

func arms(request Request, report *Report) (string, error) {
	found, err := ReadArms(request, report)
	var parts []string
	for _, arm := range found {
		parts = append(parts, fmt.Sprintf("%s %.0f/%.0f", arm.Name, arm.Successes, arm.Trials))
	}
	return strings.Join(parts, ", "), err
}

func coin(request Request, report *Report) (string, error) {
	arm, err := ReadCoin(request, report)
	return strings.TrimSpace(fmt.Sprintf("%.0f/%.0f %s", arm.Successes, arm.Trials, arm.Order)), err
}

func chains(request Request, report *Report) (string, error) {
	d, err := ReadDraws(request, report)
	if err != nil {
		return "", err
	}
	return strings.TrimSpace(fmt.Sprintln(d.Names[0], d.Variable(0), d.Warmup, draws.Count(d.Diverged))), nil
}

func numbers(fields ...Field) func(Request, *Report) (string, error) {
	return func(request Request, report *Report) (text string, err error) {
		err = ReadNumbers(request, report, fields, func(values []float64) error {
			text += fmt.Sprint(values)
			return nil
		})
		return text, err
	}
}

func categories(request Request, report *Report) (string, error) {
	found, err := ReadCategories(request, report, 6)
	return fmt.Sprint(found), err
}

func sample(t testing.TB, name string) string {
	content, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

type reads []struct{ content, answers, want string }

// check takes a want that ends in … as the start of a message.
func (cases reads) check(t *testing.T, read func(Request, *Report) (string, error)) {
	t.Helper()
	for _, c := range cases {
		got, _ := outcomeOf(read, c.answers, strings.Split(c.content, "\f")...)
		if start, isStart := strings.CutSuffix(c.want, "…"); got != c.want && (!isStart || !strings.HasPrefix(got, start)) {
			t.Errorf("%.150q\n gave %s\n want %s", c.content, got, c.want)
		}
	}
}

func TestArms(t *testing.T) {
	const usual = "A 48/500, B 63/480"
	reads{
		{sample(t, "ab-summary.csv"), "", usual},
		{sample(t, "ab-summary-european.csv"), "", "Kontrolle 1204/12500, Grün 1310/12480"},
		{sample(t, "ab-pasted.tsv"), "", "Control 1204/12500, New page 1310/12480"},
		{sample(t, "ab-visitors.csv"), "", "control 1/4, treatment 3/4"},
		{sample(t, "ab-visitors.csv"), "success=false blank=failure", "control 3/5, treatment 1/5"},
		{sample(t, "ab-impossible.csv"), "",
			"Line 3: there are more successes (630 in “conversions”) than trials (48 in “visitors”)."},
		{"sep=;\r# exported\rFailures;Arm;Successes\r452;A;48.0\r\r417; B ;63.0\r", "", usual},
		{",variant,n,clicks\n0,A,500,48\n1,B,480,63\n", "", usual},
		{"#,Group,Total Conversions,Total Users,Conversion rate\n1,A,48,500,9.6%\n2,B,63,480,13.1%\n,,111,980,11.3%\n", "",
			usual},
		{"Report,final,v2\nYear,2026\nday,arm,visitors,orders\n1,A,200,20\n1,B,80,3\n2,a,300,28\n2,B,400,60\n" +
			"Made by the shop\n", "", usual},
		{"\"arm\" \"n\" \"k\"\n\"1\" \"A\" 500 48\n\"2\" \"B\" 480 63\n", "", usual},
		{"arm,note,users,signups\nA,\"two\nlines\",\"12,500\",48\nB,,12 480,63\n", "", "A 48/12500, B 63/12480"},
		{"order,arm,bought\n#1001,A,yes\n# a \"comment\n#1002,B,no\n#end\n```\n", "", "A 1/1, B 0/1"},
		{"arm,converted\nCafé,1\nCafe\u0301,0\nB,1\n", "", "asks same cafe\u0301"},
		{"date,visitors,orders\n2026-03-01,5,1\n2026-03-02,6,1\n", "", "asks arm"},
		{"variant,visitors,conversions\n", "", "Line 1: there are headings, but no data below them."},
		{"arm,device,visitors,orders\nA,phone,300,20\nA,desk,200,28\nA,Total,500,48\nB,phone,280,30\nB,desk,200,33\n" +
			"B,All,480,63\n", "", usual},
		{"group,converted,count\nA,0,452\nA,1,48\nB,0,417\nB,1,63\n", "", usual},
		{"group,converted,users\nA,0,452\nA,1,48\nB,0,417\nB,1,63\n", "", "asks trials"},
		{"group,converted,users\nA,no,452\nA,yes,48\nB,no,417\nB,yes,63\n", "trials=*2", usual},
		{"day,arm,cumulative visitors,cumulative orders\n1,A,100,10\n1,B,100,12\n2,A,500,48\n2,B,480,63\n", "", usual},
		{"arm,visitors,orders\nA,500,0\nB,480,1\n", "", "A 0/500, B 1/480"},
		{"arm,n,k\nB,480,63\nA,500,48\n", "baseline==A", usual},
		{"A,48,500\nB,63,480\n", "", "asks successes"},
		{"A,48,500\nB,63,480\n", "successes=1", "asks trials"},
		{"A,48,500\nB,63,480\n", "successes=1 trials=2", usual},
		{"arm,visitors,clicks,orders\nA,500,100,48\nB,480,90,63\n", "", "asks successes"},
		{"arm;visitors;orders\nA;12.000;48\nB;11.000;63\n", "", "asks mark"},
		{"arm;visitors;orders\nA;12.000;48\nB;11.000;63\n", "mark=,", "A 48/12000, B 63/11000"},
		{"arm;visitors;orders\nA;12.000;48\nB;12.480;63\n", "", "A 48/12000, B 63/12480"},
		{"arm,n,k\nA,10,1\nB,10,1\nC,20,2\n", "", "asks total"},
		{"arm,n,k\nA,10,1\nB,10,1\nOverall,20,2\n", "", "A 1/10, B 1/10"},
		{"group,result\nold,left\nnew,bought\nold,left\nnew,left\n", "", "asks success"},
		{"group,result\nold,left\nnew,bought\nold,left\nnew,left\n", "success=bought", "old 0/2, new 1/2"},
		{"treatment,converted,mobile\n0,T,1\n1,F,0\n1,T,0\n", "", "0 1/1, 1 1/2"},
		{"arm,converted\nA,1\nA,\nB,1\nB,\n", "", "asks blank"},
		{"arm,converted\nA,NA\nA,yes\nB,no\nB,maybe\nB,no\n", "", "Line 5: “maybe” in “converted” is not an outcome…"},
		{"arm,visitors,orders\nA,12,500,1,204\nB,12,480,1,310\n", "", "Line 2: there are 5 cells, but only 3 headings…"},
		{"arm,visitors,orders\nA,500,48.5\nB,480,63\n", "", "Line 2: “48.5” in “orders” is not a whole number."},
		{"arm,visitors,orders\nA,500,-4\nB,480,63\n", "", "Line 2: “-4” in “orders” is negative."},
		{"arm,visitors,orders\nA,500,\nB,480,63\n", "", "Line 2: “orders” is empty."},
		{"arm,n,k,note\nA,5,1,\"oops\nB,4,1,\nC,4,1,\n", "", "Line 2: a quotation mark…"},
		{"arm,n,k\na,9,1\nb,9,1\nc,9,1\nd,9,1\ne,9,1\nf,9,1\ng,9,1\n", "", "Line 8: “g” would be a seventh arm…"},
		{"arm,n,k\nA,9,1\n", "", "There is only one arm…"},
		{"PK\x03\x04\x14\x00", "", "This is a workbook…"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "", "This is a workbook…"},
		{" \n", "", "There is no data in it."},
	}.check(t, arms)
}

func TestRowsLeftOutAreReported(t *testing.T) {
	for name, want := range map[string]string{
		"ab-visitors.csv": "Read 8 rows. Left out 2 rows with no outcome (lines 8, 11).",
		"ab-summary-european.csv": "Left out 1 row above the table (line 1). Read 2 rows. " +
			"Left out 1 row with a total (line 7).",
	} {
		if _, report := outcomeOf(arms, "", sample(t, name)); strings.Join(report.Notes, " ") != want {
			t.Errorf("%s: %q", name, report.Notes)
		}
	}
}

func TestCoin(t *testing.T) {
	reads{
		{sample(t, "flips.txt"), "", "7/10 1001111011"},
		{"HTTH", "", "2/4 1001"},
		{"TTT", "", "0/3 000"},
		{"1 0 1", "", "2/3 101"},
		{"[True, False, True]", "", "2/3 101"},
		{"T F T", "", "2/3 101"},
		{"yes\nNo\nYES\n", "", "2/3 101"},
		{"heads\n1\n0\n1\n", "", "2/3 101"},
		{"Heads\nTails\nTails\n", "", "1/3 100"},
		{"success\nTRUE\nFALSE\nNA\nTRUE\n", "", "2/3 101"},
		{"My flips, Monday\n\nHTT HH\n# lunch\nT\n", "", "3/6 100110"},
		{"toss,result\n1,H\n2,T\n3,H\n", "", "2/3 101"},
		{",0\n0,1\n1,0\n2,1\n", "", "2/3 101"},
		{"flip\n1,0\n0,0\n1,0\n", "", "2/3 101"},
		{"heads,tails\n39,11\n", "", "39/50"},
		{"outcome,count\nheads,7\ntails,3\n", "", "7/10"},
		{"heads,7\ntails,3\n", "", "7/10"},
		{"cat\ndog\ncat\n", "success=cat", "2/3 101"},
		{strings.Repeat("HT", 4000), "", "4000/8000"},
		{sample(t, "ab-summary.csv"), "", "asks group"},
		{sample(t, "ab-summary.csv"), "group==B", "63/480"},
		{"10 11", "", "These could be two counts…"},
		{"H T H\nT T X H\n", "", "Line 2: “X” is not an outcome…"},
		{"1\n0\n2\n1\n", "", "Line 3: “2” in column 1 is not an outcome…"},
	}.check(t, coin)
}

func TestDraws(t *testing.T) {
	const stan = "# num_warmup = 1 (Default)\n#  save_warmup = true\n#  thin = 1\nlp__,divergent__,mu,tau\n" +
		"-1,0,0.5,2\n# Adaptation terminated\n-2,1,0.6,3\n#  Elapsed Time: 1, 2\n"
	reads{
		{"0.5\n0.25\n1e-3\n", "", "[[0.5 0.25 0.001]] 0 0"},
		{"theta\n0,5\n0,25\n", "", "theta [[0.5 0.25]] 0 0"},
		{"0,5\n0,25\n", "", "asks separator"},
		{"1,1.37\n1,1.2\n2,0.9\n2,0.8\n", "", "[[1.37 1.2] [0.9 0.8]] 0 0"},
		{"0.5 0.6\n0.25 0.7\n", "", "[[0.5 0.25] [0.6 0.7]] 0 0"},
		{",0,1\n0,0.5,0.6\n1,0.25,0.7\n", "", "[[0.5 0.25] [0.6 0.7]] 0 0"},
		{"chain1;chain2\n0,5;0,6\n0,25;0,7\n", "", "[[0.5 0.25] [0.6 0.7]] 0 0"},
		{"mu,sigma\n0.5,0.6\n0.25,0.7\n", "parameter=“sigma”", "sigma [[0.6 0.7]] 0 0"},
		{"theta1,theta2\n0.5,0.6\n0.25,0.7\n", "", "asks layout"},
		{"\"\",\"mu\",\".chain\",\".iteration\",\".draw\"\n\"1\",0.5,1,1,1\n\"2\",0.6,1,2,2\n\"3\",0.7,2,1,3\n" +
			"\"4\",0.8,2,2,4\n", "", "mu [[0.5 0.6] [0.7 0.8]] 0 0"},
		{"chain,draw,theta\n0,0,0.5\n1,0,0.7\n0,1,0.6\n1,1,0.8\n", "", "theta [[0.5 0.6] [0.7 0.8]] 0 0"},
		{stan + "\f" + stan, "", "mu [[0.5 0.6] [0.5 0.6]] 1 2"},
		{"1 2 3 4 5 6 7 8 9.5\n9 8 7 6 5 4 3 2 1\n", "", "[[1 2 3 4 5 6 7 8 9.5] [9 8 7 6 5 4 3 2 1]] 0 0"},
		{"chain,x\n1,0.5\n1,0.6\n2,0.7\n", "",
			"The chains are of unequal length: chain 1 of “file1” has 2 draws, but chain 2 of “file1” has 1.…"},
		{"chain1,chain2\n0.5,0.6\n0.25,\n", "", "The chains are of unequal length…"},
		{"x\n0.5\nNaN\n0.2\n", "", "Line 3: “NaN” in “x” is not a finite number."},
		{"NaN\n0.5\n0.2\n", "", "Line 1: “NaN” in column 1 is not a finite number."},
		{"inf\n0.5\n0.2\n", "", "Line 1: “inf” in column 1 is not a finite number."},
		{"x\n0.5\n0.1\n-Inf\n0.3\n", "", "Line 4: “-Inf” in “x” is not a finite number."},
		{"chain,draw,variable,value\n1,1,a,0.5\n1,1,b,0.6\n", "", "Line 3: draw 1 comes after draw 1…"},
	}.check(t, chains)
}

func TestNumbersAndCategories(t *testing.T) {
	reads{
		{"1.5, 2, 3.25", "", "[1.5][2][3.25]"},
		{"1,5; 2; 3,25", "", "[1.5][2][3.25]"},
		{"id,height\n1,170.5\n2,NA\n3,168\n", "", "[170.5][168]"},
		{"id,weight\n1,250.1\n2,251\n3,249\nMean,250.03\nSD,1.0\n", "", "[250.1][251][249]"},
		{"250g\n248\n251\n", "", "Line 1: “250g” in column 1 is not a number."},
		{"height,weight\n170,60\n168,70\n", "", "asks field-0"},
	}.check(t, numbers(Field{Label: "Value"}))
	reads{
		{"3\n0\n5\n", "", "[3 1][0 1][5 1]"},
		{"hours,calls\n2.5,3\n1,0\n", "", "[3 2.5][0 1]"},
	}.check(t, numbers(Field{Headings: "count", Count: true}, Field{Headings: "hours", Optional: true, Absent: 1}))
	reads{
		{"log dose,dead,alive\n-1,1,9\n0,3,7\n", "", "[-1 1 10][0 3 10]"},
		{"dose,n,dead\n1,10,1\n100,10,9\n", "", "asks logs"},
		{"dose,n,dead\n1,10,1\n100,10,9\n", "logs=take", "[0 1 10][2 9 10]"},
	}.check(t, numbers(Field{Headings: "dose", Logarithm: true}, Field{Headings: "dead"},
		Field{Headings: "n", Rest: "alive"}))
	reads{
		{"red\nblue\nRed\ngreen\n", "", "[{red 2} {blue 1} {green 1}]"},
		{"red, blue, red", "", "[{red 2} {blue 1}]"},
		{"party,votes\nRed,\"1,200\"\nBlue,950\nTotal,\"2,150\"\n", "", "[{Red 1200} {Blue 950}]"},
		{"red,blue\n12,7\n", "", "[{red 12} {blue 7}]"},
		{"12\n7\n3\n", "", "asks names"},
	}.check(t, categories)
}

func FuzzRead(f *testing.F) {
	files, _ := os.ReadDir("testdata")
	for _, file := range files {
		if !file.IsDir() {
			f.Add(sample(f, file.Name()), "")
		}
	}
	f.Add("chain,draw,x\n1,1,0.5\n1,2,0.25\n", "header=no separator=; layout=chain successes=1 trials=+2 arm=0 names=row")
	f.Fuzz(func(t *testing.T, content, answers string) {
		checked := func(request Request, report *Report) (string, error) {
			found, err := ReadArms(request, report)
			for _, arm := range found {
				if err == nil && !(arm.Successes >= 0 && arm.Successes <= arm.Trials && arm.Trials <= 1e9) {
					t.Errorf("impossible arm %+v", arm)
				}
			}
			return "", err
		}
		for _, read := range []func(Request, *Report) (string, error){checked, coin, chains, categories,
			numbers(Field{}, Field{Count: true, Optional: true})} {
			if got, _ := outcomeOf(read, answers, content); got == ErrUndecided.Error() {
				t.Error("undecided, but no question is open")
			}
		}
	})
}
