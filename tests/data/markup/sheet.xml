<a><sheetData><row r="1"><c r="A1"><v>1</v></c></row></sheetData><table:table><table:table-row table:number-rows-repeated="2"><table:table-cell office:value="1"/></table:table-row></table:table></a>
