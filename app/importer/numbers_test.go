package importer_test

import (
	"strings"
	"testing"

	"bayeslab/app/reading"
)

func TestSample(t *testing.T) {
	cases{
		{file(t, "max-and-min.csv"), "", "n 4, mean 170, sd 9.129"},
		{file(t, "money.txt"), "", "asks: n 3, mean 2450, sd 1130"},
		{file(t, "kilos.txt"), "", "n 3, mean 4.2667, sd 0.8021"},
		{file(t, "ragged-list.txt"), "", "n 5, mean 246.8, sd 5.263"},
		{file(t, "grams.csv"), "", "offers: n 3, mean 1176.7, sd 172.1"},
		{"12.5, 14, 13.2", "", "n 3, mean 13.233, sd 0.7506"},
		{"1,5; 2; 3,25", "", "n 3, mean 2.25, sd 0.9014"},
		{"246 238 251\n249 250 248\n", "", "offers: n 6, mean 247, sd 4.733"},
		{"name,height\n<b>Ada</b>,168\nBo,172\n", "", "n 2, mean 170, sd 2.828"},
		{"weight,age\n5 kg,3\n300 g,4\n2 lb,5\n", "", "asks: Line …"},
		{"height weight\n170 60\n168\n", "", "Line 3: it has 1 cell…"},
		{"7", "", "n 1, mean 7, sd 0"},
		{"1\n2\n3\n", "", "n 3, mean 2, sd 1"},
		{"id,height\n1,170.5\n2,NA\n3,168\n", "", "n 2, mean 169.25, sd 1.768"},
		{"id,height\n1,#REF!\n2,#REF!\n3,#REF!\n", "", "Line 2: “#REF!” in “height” is not a number."},
		{"id,weight\n1,250.1\n2,251\n3,249\nMean,250.03\nSD,1.0\n", "", "offers: n 3, mean 250.03, sd 1.002"},
		{"height,weight\n170,60\n168,70\n", "", "asks: n 2, mean 169, sd 1.414"},
		{"value,frequency\n1,3\n2,1\n", "", "n 4, mean 1.25, sd 0.5"},
		{"height,count\n170,0\n171,2\n174,1\n", "", "n 3, mean 172, sd 1.732"},
		{"x\n1000000000.5\n1000000001.5\n", "", "Line 2: …"},
		{"x\n999999990.5\n999999991.5\n", "", "n 2, mean 1e+09, sd 0.7071"},
		{"<0.5\n2\n3\n", "", "Line 1: “<0.5” in column 1 is not a number."},
		{"x\n0.5\nabc\n2\n", "", "Line 3: “abc” in “x” is not a number."},
	}.check(t, reading.Sample)
}

func TestValues(t *testing.T) {
	cases{
		{"9.2, 9.6, 9.8, 10, 16", "", "[9.2 9.6 9.8 10 16]"},
		{"value,freq\n1.5,3\n2,2\n", "", "[1.5 1.5 1.5 2 2]"},
		{"1.5, 2, 3.25", "", "It has only 3 values…"},
		{strings.Repeat("2.5\n", 101), "", "Line 101: there are more than 100 values, which is the limit."},
		{"value,freq\n1.5,900000000\n2,2\n", "", "Line 2: there are more than 100 values…"},
	}.check(t, reading.Values)
}

func TestCounts(t *testing.T) {
	cases{
		{"3\n0\n5\n", "", "8 in 3"},
		{"3, 0, 5, 2", "", "10 in 4"},
		{"1\n2\n3\n", "", "6 in 3"},
		{"hours,calls\n2.5,3\n1,0\n", "", "3 in 3.5"},
		{"day,count\n1,4\n2,7\n3,2\n", "", "13 in 3"},
		{"site,cases,years\nA,4,2.5\nB,7,3\nAll,11,5.5\n", "", "11 in 5.5"},
		{"cases,area\n4,2.5\n7,3\n", "", "offers: 11 in 5.5"},
		{file(t, "poisson-frequencies.csv"), "", "11 in 20"},
		{"goals,count\n0,11\n1,7\n2,2\n", "", "offers: 11 in 20"},
		{file(t, "poisson-years.csv"), "", "asks: 11 in 3"},
		{"calls\n3\n2.5\n1\n", "", "Line 3: “2.5” in “calls” is not a whole number."},
		{"calls,hours\n3,1\n2,\n", "", "Line 3: “hours” is empty."},
		{"calls,hours\n3,1\n2,0\n", "", "Line 3: there are events, but no exposure…"},
	}.check(t, reading.Counts)
}

func TestWaits(t *testing.T) {
	booleans := file(t, "wait-booleans.csv")
	cases{
		{"2.5, 4, 1", "", "3 in 7.5"},
		{"5\t1\n8\t0\n12\n", "", "offers: Line 3: it has 1 cell…"},
		{booleans, "", "2 in 45"},
		{strings.NewReplacer("TRUE", "yes", "FALSE", "no").Replace(booleans), "", "2 in 45"},
		{file(t, "wait-not-censored.csv"), "", "asks: 3 in 45"},
		{file(t, "wait-status.csv"), "", "asks: 2 in 50"},
		{file(t, "wait-days-to-event.csv"), "", "3 in 60"},
		{"time,event\n5,1\n8,0\n12,1\n", "", "2 in 25"},
		{"time,event\n5,1\n8,0\n12,1\n", "role 1=censored", "1 in 25"},
		{"time,censored\n5,T\n8,F\n12,F\n", "", "2 in 25"},
		{"time,status\n5,2\n8,1\n12,2\n", "", "offers: 2 in 25"},
		{"time,status\n5,dead\n8,censored\n12,dead\n", "", "offers: 2 in 25"},
		{"time,censored\n5,1\n8,\n12,0\n", "", "offers: 2 in 25"},
		{"time,censored\n5,1\n8,maybe\n12,0\n7,0\n", "", "Line 3: “maybe” in “censored” is not…"},
		{"time\n5\n-8\n", "", "Line 3: “-8” in “time” is negative."},
	}.check(t, reading.Waits)
}

func TestCategories(t *testing.T) {
	cases{
		{"red\nblue\nRed\ngreen\n", "", "red 2, blue 1, green 1"},
		{"red, blue, red", "", "red 2, blue 1"},
		{"colour\nred\nblue\nred\n", "", "red 2, blue 1"},
		{"green\nred\nblue\nred\n", "", "offers: green 1, red 2, blue 1"},
		{"party,votes\nRed,\"1,200\"\nBlue,950\nTotal,\"2,150\"\n", "", "Red 1200, Blue 950"},
		{"red,blue\n12,7\n", "", "red 12, blue 7"},
		{"name,age,party\nAda,30,Red\nBo,41,Blue\nCy,25,Red\n", "", "offers: Red 2, Blue 1"},
		{"12\n7\n3\n", "", "offers: 1 12, 2 7, 3 3"},
		{file(t, "dice.txt"), "", "offers: 1 2, 2 2, 3 1, 4 1, 5 1, 6 1"},
		{file(t, "region-na.csv"), "", "EU 2, NA 2, APAC 1"},
		{file(t, "categories-rownames.csv"), "", "0 9, 1 12, 2 6"},
		{"category\na\nb\nc\nd\ne\nf\ng\nh\ni\nj\nk\nl\nm\n", "", "Line 14: “m” would be a thirteenth category…"},
		{"party,votes\n", "", "Line 1: there are headings, but no data below them."},
		{"Red,12\nBlue,7\nGreen\n", "", "Line 3: it has 1 cell…"},
		{"category\nred\nred\n", "", "There is only one category…"},
	}.check(t, reading.Categories)
}

func TestDoses(t *testing.T) {
	cases{
		{"log dose,animals,deaths\n-0.86,5,0\n-0.3,5,1", "", "-0.86 0/5, -0.3 1/5"},
		{"log dose,dead,alive\n-1,1,9\n0,3,7\n", "", "-1 1/10, 0 3/10"},
		{"x,n,y\n-1,10,1\n0,10,3\n", "", "-1 1/10, 0 3/10"},
		{"dose,n,dead\n-1,10,1\n0.5,10,3\n", "", "-1 1/10, 0.5 3/10"},
		{"dose,n,dead\n1,10,1\n100,10,9\n", "", "asks: 0 1/10, 2 9/10"},
		{"dose,n,dead\n1,10,1\n100,10,9\n", "role 0=log dose", "1 1/10, 100 9/10"},
		{"dose,n,dead\n0,10,1\n100,10,9\n", "role 0=dose", "Line 2: “0” in “dose” has no logarithm…"},
		{"log dose,n,dead\n1,10,1\n2,12,4\n4,9,8\nTotal,31,13\n", "", "1 1/10, 2 4/12, 4 8/9"},
		{"-1,10,1\n0.5,10,3\n", "", "asks: -1 1/10, 0.5 3/10"},
		{"log dose,n,dead\n1,10,11\n2,10,9\n", "", "Line 2: there are more deaths (11 in “dead”) than animals (10 in “n”)."},
		{"log dose,n,dead\n" + strings.Repeat("0.5,10,1\n", 31), "", "Line 32: there are more than 30 doses…"},
	}.check(t, reading.Doses)
}
