import io

import openpyxl


def workbook(rows, **more_sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheets = [(book.active, rows), *((book.create_sheet(n), r) for n, r in more_sheets.items())]
    for sheet, its_rows in sheets:
        for row in its_rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()
