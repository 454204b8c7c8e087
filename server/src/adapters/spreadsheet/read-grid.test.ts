import iconv from 'iconv-lite';
import { workbook } from '../../../test/harness/workbook.js';
import { LIMITS } from '../../kernel/limits.js';
import { readGrid } from './read-grid.js';

const read = (file: string | Buffer) => readGrid(Buffer.from(file));
const cellsOf = async (file: string | Buffer) => (await read(file)).rows.map(({ cells }) => cells);

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16be', true],
  ['utf-16le', false],
  ['utf-16be', false],
  ['windows-1252', false],
  ['macintosh', false],
] as const)('decodes %s (BOM: %s)', async (encoding, addBOM) => {
  const bytes = iconv.encode('Prénom;Tarif\rZoé;L’œuf', encoding, { addBOM });
  expect(await cellsOf(bytes)).toEqual([
    ['Prénom', 'Tarif'],
    ['Zoé', 'L’œuf'],
  ]);
});

test('rows keep their line through a sep= line, empty rows and cells of several lines', async () => {
  const { rows } = await read('sep=|\r\na;x;y|b\r\n\r\n|\r\n"c\r\nd"|"e ""f"""\r\ng|h\r\n|\r\n');
  expect(rows).toEqual([
    { line: 2, cells: ['a;x;y', 'b'] },
    { line: 5, cells: ['c\nd', 'e "f"'] },
    { line: 7, cells: ['g', 'h'] },
  ]);
});

test('commas in lists and amounts are not the separator', async () => {
  expect(await cellsOf('Nom;Goûts\nIlvane;a, b, c, d, 1,50')).toEqual([
    ['Nom', 'Goûts'],
    ['Ilvane', 'a, b, c, d, 1,50'],
  ]);
});

test('a row whose values slid is named', async () => {
  const { warnings } = await read('a,b\n1,2\n1,2,50\n1,2\n1,2');
  expect(warnings).toEqual([{ line: 3, message: expect.stringContaining('au lieu de 2') }]);
});

test('a workbook gives its first table, with numbers and dates, and names the other sheets', async () => {
  const row = ['=1+1', 12.5, new Date('1990-03-04T23:30Z'), null, true];
  const { rows, warnings } = await read(workbook({ Accueil: [['Bonjour']], Liste: [['a'], [], row] }));
  expect(rows[1]).toEqual({ line: 3, cells: ['=1+1', 12.5, '1990-03-04', '', 'VRAI'] });
  expect(warnings).toEqual([{ line: null, message: expect.stringContaining('Accueil') }]);
});

/** Declares 100 bytes for each part, in its own header and in the directory. */
function understated(archive: Buffer): Buffer {
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ] as const) {
    for (let at = archive.indexOf(signature); at >= 0; at = archive.indexOf(signature, at + 1)) {
      archive.writeUInt32LE(100, at + offset);
    }
  }
  return archive;
}

test.each<[string, () => string | Buffer, RegExp]>([
  ['no bytes', () => '', /est vide/],
  ['empty cells', () => '\ufeff;;\n ;;\n', /est vide/],
  ['an empty workbook', () => workbook({ A: [] }), /est vide/],
  ['a picture', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), /illisible/],
  ['half a workbook', () => workbook({ A: [['a']] }).subarray(0, 300), /illisible/],
  ['an open quote', () => 'a;b\nc;"d\ne;f', /ligne 2 /],
  ['too many bytes', () => Buffer.alloc(LIMITS.importBytes + 1, 'a'), /10\sMo/],
  ['too many rows', () => 'a;b\n'.repeat(LIMITS.importRows + 1), /20\s000 lignes/],
  [
    'too many rows in a sheet',
    () => workbook({ A: Array(LIMITS.importRows + 1).fill([1]) }),
    /20\s000 lignes/,
  ],
  ['a far-away cell', () => workbook({ A: '<row r="9000"><c r="XFD9000"><v>1</v></c></row>' }), /cellules/],
  ['an impossible row', () => workbook({ A: '<row r="9e9"></row>' }), /illisible/],
  [
    'a zip bomb that hides its size',
    () => understated(workbook({ A: ' '.repeat(LIMITS.importInflatedBytes) })),
    /décompressé/,
  ],
])('refuses %s', async (_, file, message) => {
  await expect(read(file())).rejects.toThrow(message);
});
