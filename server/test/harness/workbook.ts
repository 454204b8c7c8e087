import { strToU8, zipSync } from 'fflate';

type Value = string | number | boolean | Date | null;

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(value: Value, address: string): string {
  if (value === null) return '';
  if (value instanceof Date)
    return `<c r="${address}" s="1"><v>${value.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  const text = value.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function rowXml(row: Value[], index: number): string {
  const cells = row.map((value, column) => cellXml(value, `${String.fromCharCode(65 + column)}${index + 1}`));
  return `<row r="${index + 1}">${cells.join('')}</row>`;
}

/** A minimal XLSX. A sheet is rows of up to 26 cells, or raw XML for what no writer would produce. */
export function workbook(sheets: Record<string, Value[][] | string>): Buffer {
  const each = (write: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => write(name, index + 1))
      .join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="s${id}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, id) => `<Relationship Id="s${id}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}<Relationship Id="styles" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    const data = typeof rows === 'string' ? rows : rows.map(rowXml).join('');
    parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  }
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}
