"""Writes the test workbooks. Run it in this folder, with openpyxl and XlsxWriter installed."""

import datetime

import openpyxl
import xlsxwriter

with xlsxwriter.Workbook("xlsxwriter.xlsx", {"default_date_format": "dd/mm/yy"}) as book:
    book.add_worksheet("Empty")
    sheet = book.add_worksheet("Visits")
    sheet.write("B1", "Checkout test")
    sheet.write_row("B3", ["day", "arm", "bought", "spent", "twice"])
    sheet.write_row("B4", [datetime.date(2026, 3, 1), 'A "old"', True, 1.234])
    sheet.write_formula("F4", "=2*E4", None, 2.468)
    sheet.write_row("B6", [datetime.date(2026, 3, 2), None, False])
    sheet.write_rich_string("C6", "B ", book.add_format({"bold": True}), "new")
    sheet.write_formula("F6", "=1/0", None, "#DIV/0!")
    book.add_worksheet("Other").write_column("A1", ["x", 1, 2])

with xlsxwriter.Workbook("inline.xlsx", {"constant_memory": True}) as book:
    sheet = book.add_worksheet()
    for i, row in enumerate([["arm", "n"], ["# 1", 500], ["two\nlines", 480]]):
        sheet.write_row(i, 0, row)

book = openpyxl.Workbook()
for row in [["arm", "n"], ["A", 500], ["B", "=B2-20"]]:
    book.active.append(row)
book.save("openpyxl.xlsx")
