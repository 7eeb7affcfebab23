package importer_test

import (
	"strings"
	"testing"

	"bayeslab/app/reading"
)

func TestPastedText(t *testing.T) {
	const csv, three = "arm,n,k\nA,500,48\nB,480,63\n", "n 3, mean 5, sd 1"
	cases{
		{"```csv\n" + csv + "```\n", "", usual},
		{"\n```\r\n" + csv, "", usual},
		{csv + "```", "", usual},
		{"```\narm,n,k\nA,500,48\nB,480,x\n```", "", "Line 4: …"},
		{"| arm | n | k |\n|---|--:|--:|\n| A | 500 | 48 |\n| B | 480 | 63 |\n", "", usual},
		{" arm | n | k\n-----+---+---\n A | 500 | 48\n B | 480 | 63\n(2 rows)\n", "", usual},
		{"+---+---+---+\n| arm | n | k |\n+---+---+---+\n| A | 500 | 48 |\n| B | 480 | 63 |\n+---+---+---+\n", "", usual},
	}.check(t, reading.Arms)
	cases{
		{"```4 5 6```", "", three},
		{"```4\n5\n6```", "", three},
		{" [1] 4 5\n [3] 6\n", "", three},
		{"[1] [5] [9]", "", "n 3, mean 5, sd 4"},
		{"- 4\n- 5\n- 6\n", "", "asks: " + three},
		{"- 4\n- 5\n- 6\n", "", "offers: n 3, mean -5, sd 1"},
		{"-4\n-5\n-6\n", "", "n 3, mean -5, sd 1"},
	}.check(t, reading.Sample)
	cases{{"```\nHTTH\n```", "", "2/4 1001"}, {"```HTTH```", "", "2/4 1001"}}.check(t, reading.Coin)
}

func TestSummariesAreNotArms(t *testing.T) {
	const csv = "arm,visitors,orders\nA,500,48\nB,480,63\n"
	cases{
		{"arm,conversions,failures\nA,0,2\nB,2,0\nYhteensä,2,2\n", "", "asks: A 0/2, B 2/2"},
		{csv + "Total,975,110\n", "", "asks: " + usual},
		{csv + "Total,980,111\nAverage,490,55.5\n", "", "asks: " + usual},
		{csv + "Average,490,55.5\n", "", "asks: " + usual},
		{csv + "All,510,70\n", "", usual + ", All 70/510"},
		{"metric,A,B,All\nvisitors,500,480,980\norders,48,63,111\n", "", "asks: " + usual},
		{"metric,A,B,C\nvisitors,500,480,980\norders,48,63,111\n", "total column=in", usual + ", C 111/980"},
	}.check(t, reading.Arms)
}

func TestDailyCountsOfZeroAndOne(t *testing.T) {
	const days = "2026-03-01,A,0,50\n2026-03-01,B,1,40\n2026-03-02,A,0,55\n2026-03-02,B,1,44\n2026-03-03,A,1,60\n"
	cases{
		{"date,arm,ostot,kävijät\n" + days, "", "asks: A 1/165, B 2/84"},
		{"date,arm,conversion,kävijät\n" + days, "", "asks: A 1/165, B 2/84"},
		{"päivä,arm,conversion,kävijät\n" + days, "", "asks: A 1/165, B 2/84"},
		{"arm,ostot,kävijät\nA,0,50\nB,1,40\nA,0,55\nB,1,44\nA,1,60\n", "", "offers: A 1/165, B 2/84"},
		{"date,arm,converted,age\n" + days + "2026-03-03,A,0,31\n", "", "A 1/4, B 2/2"},
	}.check(t, reading.Arms)
}

func TestArmsInMergedCells(t *testing.T) {
	cases{
		{"arm,converted,count\nA,yes,48\n,no,452\nB,yes,63\n,no,417\n", "", "Line 2: “A” in “arm” is named only once…"},
		{"arm,converted\nA,1\n,0\n,0\nB,1\n,1\n,0\n", "", "Line 2: “A” in “arm” is named only once…"},
	}.check(t, reading.Arms)
}

func TestTwoColumnsForEachArm(t *testing.T) {
	const heading, days = "date,A visitors,A orders,B visitors,B orders\n", "Mon,300,28,200,33\nTue,200,20,280,30\n"
	cases{
		{heading + days, "", usual},
		{heading + days + "Summe,500,48,480,63\n", "", usual},
		{"orders_new,orders_control,users_control,users_new\n63,48,500,480\n", "", "control 48/500, new 63/480"},
		{"day,Red users,Red clicks,Blue users,Blue clicks\n" + days, "", "asks: Red 48/500, Blue 63/480"},
		{heading + days + "Wed,100,9,,\n", "", "Line 4: …"},
		{heading + "Mon,300,28,20,33\n", "", "Line 2: there are more successes…"},
	}.check(t, reading.Arms)
}

func TestAFooterStandsApart(t *testing.T) {
	const csv = "arm,visitors,orders\nA,500,48\nB,480,63\n"
	cases{
		{csv + "\nExported 2026-12-01\nPage 1 of 1\n", "", usual},
		{csv + "New page\n", "", "Line 4: it has 1 cell…"},
		{csv + "\nNew page,510\n", "", "Line 5: it has 2 cells…"},
	}.check(t, reading.Arms)
}

func TestNumberedFlips(t *testing.T) {
	cases{
		{"flip,outcome\n1,heads\n2,tails\n3,heads\n4,heads\n", "", "3/4 1011"},
		{"Flip,Side\n1,H\n2,T\n3,H\n", "", "2/3 101"},
		{"flip,heads\n1,1\n2,0\n3,1\n4,1\n", "", "3/4 1011"},
	}.check(t, reading.Coin)
	cases{{"arm,visitors,orders\nA,9,1\nB,8,2\nC,7,3\n", "", "A 1/9, B 2/8, C 3/7"}}.check(t, reading.Arms)
}

func TestVisitorsReadAlikeUnderAnyHeadingAndWithATotal(t *testing.T) {
	const (
		rows = "u1,A,1,9.50,31\nu2,A,0,,12\nu3,A,0,,40\nu4,A,0,,17\n" +
			"u5,B,1,8.00,22\nu6,B,1,4.50,35\nu7,B,0,,28\nu8,B,1,2.00,19\n"
		total = "Grand total,,4,24.00,204\n"
	)
	for _, outcome := range []string{"converted", "Key events: purchase"} {
		heading := "User ID,Variant," + outcome + ",Purchase revenue,Engagement time\n"
		want := outcomesOf(heading+rows, "")
		if !strings.HasPrefix(want, outcome+": 1/4 3/4\nPurchase revenue: 4/2.375/") || strings.Contains(want, "asks") {
			t.Errorf("%s gave %s", outcome, want)
		}
		for _, content := range []string{heading + rows + total, heading + total + rows} {
			if got := outcomesOf(content, ""); got != want {
				t.Errorf("%q\ngave %s\nwant %s", content, got, want)
			}
		}
	}
	const unlabelled = "arm,converted\nA,1\nA,0\nA,0\nA,0\nB,1\nB,1\nB,0\nB,1\nB,4\n"
	const daily = "day,arm,visitors,orders\n1,A,9,1\n1,B,8,0\n2,A,7,0\n2,B,9,0\n3,A,6,0\n3,B,7,1\n4,A,8,0\n4,B,9,2\n"
	cases{{unlabelled, "", "asks: A 1/4, B 3/4"}, {daily, "", "A 1/30, B 3/33"}}.check(t, reading.Arms)
}

func TestSeeds(t *testing.T) {
	cases{
		{"compost,sprouted,sown\npeat,12,40\ncoir,21,40\n", "", "peat 12/40, coir 21/40"},
		{"compost,planted,germinated\npeat,40,12\ncoir,40,21\n", "", "peat 12/40, coir 21/40"},
		{"compost,sown,sprouted\npeat,2026-03-01,1\npeat,2026-03-01,0\ncoir,2026-03-01,1\n", "", "peat 1/2, coir 1/1"},
		// Under unknown headings, the larger count could as well be the failures.
		{"multa,itäneet,kylvetyt\npeat,12,40\ncoir,21,40\n", "", "asks: peat 12/40, coir 21/40"},
	}.check(t, reading.Arms)
}
