package importer_test

import (
	"strings"
	"testing"

	"bayeslab/app/reading"
)

const usual = "A 48/500, B 63/480"

func TestArmsFromCounts(t *testing.T) {
	const (
		twoDays  = "1,A,100,10\n1,B,100,12\n2,A,500,48\n2,B,480,63\n"
		fourDays = "day,arm,visitors,orders\n1,A,100,10\n1,B,110,12\n2,A,230,21\n2,B,220,30\n3,A,370,33\n3,B,350,49\n" +
			"4,A,500,48\n4,B,480,63\n"
	)
	cases{
		{file(t, "ab-summary.csv"), "", usual},
		{file(t, "ab-summary-european.csv"), "", "Kontrolle 1204/12500, Grün 1310/12480"},
		{file(t, "ab-pasted.tsv"), "", "Control 1204/12500, New page 1310/12480"},
		{file(t, "hash-name.csv"), "", "# 1 48/500, B 63/480, C 50/400"},
		{file(t, "revenue-only.csv"), "", "asks: A 2100/5000, B 1900/4800"},
		{file(t, "blank-is-zero.csv"), "", "offers: Blue 14/906, Red 21/800"},
		{file(t, "cyrillic-1251.csv"), "", "offers: Вариант А 48/500, Вариант Б 45/490"},
		{"sep=;\r# exported\rFailures;Arm;Successes\r452;A;48.0\r\r417; B ;63.0\r", "", usual},
		{",variant,n,clicks\n0,A,500,48\n1,B,480,63\n", "", usual},
		{"\"arm\" \"n\" \"k\"\n\"1\" \"A\" 500 48\n\"2\" \"B\" 480 63\n", "", usual},
		{"arm,note,users,signups\nA,\"two\nlines\",\"12,500\",48\nB,,12 480,63\n", "", "A 48/12500, B 63/12480"},
		{"day,arm,visitors,orders\n1,A,200,20\n1,B,80,3\n2,a,300,28\n2,B,400,60\n", "", usual},
		{"Report,final,v2\nYear,2026\nday,arm,visitors,orders\n1,A,200,20\n1,B,80,3\n2,a,300,28\n2,B,400,60\n", "", usual},
		{"arm,yes,no\nA,48,452\nB,63,417\n", "", usual},
		{"arm,converted,not converted,total\nA,48,452,500\nB,63,417,480\n", "", usual},
		{"visitors,conversions\n500,48\n480,63\n", "", usual},
		{"date,visitors,orders\n2026-03-01,5,1\n2026-03-02,6,1\n", "", "asks: 2026-03-01 1/5, 2026-03-02 1/6"},
		{"day,arm,cumulative visitors,cumulative orders\n" + twoDays, "", usual},
		{"day,arm,visitors,orders\n" + twoDays, "rows=running", usual},
		{fourDays, "", "asks: " + usual},
		{"arm,orders,kävijät\nA,0,50\nB,1,40\nA,0,55\nB,1,44\nA,1,60\n", "", "offers: A 1/165, B 2/84"},
		{"arm,visitors,orders\nA,500,0\nB,480,1\n", "", "A 0/500, B 1/480"},
		{"arm,visitors,Anmeldungen,winner\nA,500,48,0\nB,480,63,1\n", "", "asks: " + usual},
		{"arm,visitors,cost per conversion\nA,500,48\nB,480,63\n", "", "asks: " + usual},
		{"arm,n,k\nB,480,63\nA,500,48\n", "baseline=A", usual},
		{"A,48,500\nB,63,480\n", "", "asks: " + usual},
		{"A,500,48\nB,480,63\n", "", "asks: " + usual},
		{"A,48,452\nB,63,417\n", "role 1=successes|role 2=failures", usual},
		{"arm,visitors,clicks,orders\nA,500,100,48\nB,480,90,63\n", "", "offers: " + usual},
		{"arm,visitors,clicks,orders\nA,500,100,48\nB,480,90,63\n", "role 2=unused", usual},
		{"arm,visitors,clicks,orders\nA,500,100,48\nB,480,90,63\n", "role 2=successes|role 3=successes", "offers: " + usual},
		{"arm;visitors;orders\nA;12.000;48\nB;11.000;63\n", "", "offers: A 48/12000, B 63/11000"},
		{"arm;visitors;orders\nA;12.000;48\nB;12.480;63\n", "", "A 48/12000, B 63/12480"},
	}.check(t, reading.Arms)
}

func TestArmsWithTotals(t *testing.T) {
	cases{
		{file(t, "subtotals.csv"), "", "A 98/1020, B 123/950"},
		{file(t, "total-first.csv"), "", "Alt 48/500, Neu 63/480"},
		{"#,Group,Total Conversions,Total Users,Conversion rate\n1,A,48,500,9.6%\n2,B,63,480,13.1%\n,,111,980,11.3%\n", "",
			usual},
		{"arm,device,visitors,orders\nA,phone,300,20\nA,desk,200,28\nA,Total,500,48\nB,phone,280,30\nB,desk,200,33\n" +
			"B,All,480,63\n", "", usual},
		{"arm,n,k\nA,10,1\nB,10,1\nC,20,2\n", "", "offers: A 1/10, B 1/10, C 2/20"},
		{"arm,n,k\nA,10,1\nB,10,1\nOverall,20,2\n", "", "A 1/10, B 1/10"},
	}.check(t, reading.Arms)
}

func TestArmsFromOutcomes(t *testing.T) {
	const inWords = "group,result\nold,left\nnew,bought\nold,left\nnew,left\n"
	cases{
		{file(t, "ab-visitors.csv"), "", "control 1/4, treatment 3/4"},
		{file(t, "ab-visitors.csv"), "success 3=no|missing outcome=failure", "control 3/5, treatment 1/5"},
		{file(t, "treatment-first.csv"), "", "control 1/3, treatment 2/2"},
		{file(t, "inch-mark.csv"), "", "A 1/2, B 2/2"},
		{file(t, "yes-no-columns.csv"), "", "offers: old 1/3, new 1/2"},
		{"order,arm,bought\n#1001,A,yes\n#1002,B,no\n", "", "A 1/1, B 0/1"},
		{"arm,converted\nCafé,1\nCafe\u0301,0\nB,1\n", "", "Café 1/2, B 1/1"},
		{"arm,converted\nold,1\nold.,0\nｏｌｄ,0\nB,1\n", "", "asks: old 1/3, B 1/1"},
		{"arm,converted\nA,1\nA*,0\n", "same A*=different", "A 1/1, A* 0/1"},
		{"group,converted,määrä\nA,1,0\nA,0,2\nB,1,1\nB,0,1\n", "", "asks: A 0/2, B 1/2"},
		{"arm,converted\nEU,1\nNA,0\nNA,1\n", "", "EU 1/1, NA 1/2"},
		{"arm,converted\nA,1\n,0\nB,1\nB,0\n", "", "A 1/1, B 1/2"},
		{"group,converted,age\nA,1,30\nA,0,41\nB,1,25\nB,1,37\nA,0,52\n", "", "A 1/3, B 2/2"},
		{inWords, "", "asks: old 0/2, new 1/2"},
		{inWords, "success 1=left", "old 2/2, new 1/2"},
		{"treatment,converted,mobile\n0,T,1\n1,F,0\n1,T,0\n", "", "0 1/1, 1 1/2"},
		{"treatment,converted\n1,0\n0,1\n1,1\n", "", "0 1/1, 1 1/2"},
		{"arm,converted\nA,1\nA,\nB,1\nB,\n", "", "asks: A 1/2, B 1/2"},
		{"group,converted,count\nA,0,452\nA,1,48\nB,0,417\nB,1,63\n", "", usual},
		{"group,converted,users\nA,0,452\nA,1,48\nB,0,417\nB,1,63\n", "", "asks: " + usual},
		{"group,converted,users\nA,no,452\nA,yes,48\nB,no,417\nB,yes,63\n", "role 2=frequency", usual},
		{"user id,group,converted,count\n7,A,0,4\n9,A,1,2\n12,B,0,3\n", "", "offers: A 1/2, B 0/1"},
	}.check(t, reading.Arms)
}

func TestArmsInColumns(t *testing.T) {
	cases{
		{file(t, "arms-in-columns.csv"), "", "control 3/7, treatment 4/7"},
		{"A,B\n1,0\n0,1\n,1\n", "", "A 1/2, B 2/3"},
		{"red,blue\n1,0\n0,1\n1,1\n", "", "asks: red 2/3, blue 2/3"},
		{"red,blue\n1,0\n0,1\n1,1\n", "role 0=arm|role 1=successes", "0 1/1, 1 1/2"},
		{"red,blue\n1,0\n0,1\n1,1\n", "role 0=one arm|role 1=one arm", "red 2/3, blue 2/3"},
		{"metric,A,B\nvisitors,500,480\nconversions,48,63\n", "", usual},
		{"converted,A,B\nyes,48,63\nno,452,417\n", "", usual},
		{file(t, "pivot.csv"), "", "Line 2: “31” in “control” is a count, but there are no trials…"},
	}.check(t, reading.Arms)
}

func TestArmsThatCannotBeRead(t *testing.T) {
	broken := file(t, "broken-outcome.csv")
	cases{
		{file(t, "ab-impossible.csv"), "",
			"Line 3: there are more successes (630 in “conversions”) than trials (48 in “visitors”)."},
		{broken, "", "Line 2: “#REF!” in “conversions” is not…"},
		{strings.ReplaceAll(broken, "#REF!", "#N/A"), "", "Line 2: …"},
		{strings.ReplaceAll(broken, "#REF!", ""), "", "Line 2: “conversions” is empty…"},
		{strings.ReplaceAll(broken, "#REF!", "12%"), "", "Line 2: “12%” in “conversions” is…"},
		{file(t, "stray-separator.csv"), "", "Line 3: …"},
		{"variant,visitors,conversions\n", "", "Line 1: there are headings, but no data below them."},
		{"arm,converted\nA,NA\nA,yes\nB,no\nB,maybe\nB,no\n", "", "Line 5: “maybe” in “converted” is not an outcome…"},
		{"arm,visitors,orders\nA,12,500,1,204\nB,12,480,1,310\n", "", "Line 2: …"},
		{"arm,visitors,orders\nA,500,48.5\nB,480,63\n", "", "Line 2: “48.5” in “orders” is not a whole number."},
		{"arm,visitors,orders\nA,500,-4\nB,480,63\n", "", "Line 2: “-4” in “orders” is negative."},
		{"arm,n,k,note\nA,5,1,\"oops\nB,4,1,\nC,4,1,\n", "", "Line 2: …"},
		{"arm,n,k\na,9,1\nb,9,1\nc,9,1\nd,9,1\ne,9,1\nf,9,1\ng,9,1\n", "", "Line 8: “g” would be a seventh arm…"},
		{"arm,n,k\nA,9,1\n", "", "There is only one arm…"},
		{"arm,n,k\nA,2000000000,1\nB,5,1\n", "", "Line 2: …"},
		{"converted\n1\n0\n", "", "No column says which arm…"},
		{" \n", "", "There is no data in it."},
	}.check(t, reading.Arms)
}

func TestCoin(t *testing.T) {
	cases{
		{file(t, "flips.txt"), "", "7/10 1001111011"},
		{file(t, "word-in-a-cell.csv"), "", "3/5 10101"},
		{file(t, "typo-in-first-line.txt"), "", "Line 1: “HTTGHHTHTH” in column 1 is not an outcome…"},
		{"HTTH", "", "2/4 1001"},
		{"TTT", "", "0/3 000"},
		{"1 0 1", "", "2/3 101"},
		{"1 0 1\n0 0 1\n", "", "3/6 101001"},
		{"0110\n1001\n", "", "4/8 01101001"},
		{"[True, False, True]", "", "2/3 101"},
		{"T F T", "", "2/3 101"},
		{"yes\nNo\nYES\n", "", "2/3 101"},
		{"heads\n1\n0\n1\n", "", "2/3 101"},
		{"Heads\nTails\nTails\n", "", "1/3 100"},
		{"success\nTRUE\nFALSE\nNA\nTRUE\n", "", "2/3 101"},
		{"My flips, Monday\n\nHTT HH\n# lunch\nT\n", "", "3/6 100110"},
		{"toss,result\n1,H\n2,T\n3,H\n", "", "2/3 101"},
		{",0\n0,1\n1,0\n2,1\n", "", "2/3 101"},
		{",0\n0,1\n1,0\n", "", "1/2 10"},
		{"flip\n1,0\n0,0\n1,0\n", "", "2/3 101"},
		{"toss,result\n1,T\n2,T\n", "", "0/2 00"},
		{"heads,tails\n39,11\n", "", "39/50"},
		{"successes,trials\n39,50\n", "", "39/50"},
		{"outcome,count\nheads,7\ntails,3\n", "", "7/10"},
		{"heads,7\ntails,3\n", "", "7/10"},
		{"cat\ndog\ncat\n", "", "offers: 2/3 101"},
		{strings.Repeat("HT", 4000), "", "4000/8000"},
		{file(t, "ab-summary.csv"), "", "offers: 111/980"},
		{file(t, "ab-summary.csv"), "which arm=only B", "63/480"},
		{file(t, "ab-visitors.csv"), "which arm=only treatment", "3/4 0111"},
		{file(t, "arms-in-columns.csv"), "", "offers: 4/7 0011101"},
		{"10 11", "", "These could be two counts…"},
		{"H T H\nT T X H\n", "", "Line 2: “X” in column 1 is not an outcome…"},
		{"1\n0\n2\n1\n", "", "Line 3: “2” in column 1 is not an outcome…"},
	}.check(t, reading.Coin)
}
