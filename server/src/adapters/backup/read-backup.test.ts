import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { fileOf, rewritten, scratchFile, STORED_BACKUPS } from '../../../test/harness/backups.js';
import { verifyBackup } from './read-backup.js';

const path = join(STORED_BACKUPS, 'format-1.backup');
const bytes = readFileSync(path);
const GZIP_HEADER_BYTES = 10;
const places = Array.from({ length: 20 }, (_, index) => Math.floor((bytes.length * (index + 1)) / 21));

test('a sound file is read, however it was compressed', async () => {
  expect(await verifyBackup(rewritten(path, (lines) => lines))).toMatchObject({ format: 1 });
});

test('a file that is cut short, or has one byte changed, is refused', async () => {
  for (const place of [GZIP_HEADER_BYTES + 5, ...places, bytes.length - 6, bytes.length - 1]) {
    await expect(verifyBackup(fileOf(bytes.subarray(0, place)))).rejects.toThrow('endommagé');
    const changed = bytes.map((byte, index) => (index === place ? byte ^ 0xff : byte));
    await expect(verifyBackup(fileOf(changed))).rejects.toThrow('endommagé');
  }
});

const firstRow = (lines) => lines.findIndex((line) => line.startsWith('['));

test.each([
  ['a value changed', (lines) => lines.map((line) => line.replace('Perrin', 'Perron'))],
  ['a row missing', (lines) => lines.toSpliced(firstRow(lines), 1)],
  ['a wrong count', (lines) => lines.with(-1, lines.at(-1).replace('[', '[1'))],
  ['no seal', (lines) => lines.slice(0, -1)],
  ['a row after the seal', (lines) => [...lines, lines[firstRow(lines)]]],
])('a sound gzip file with %s is refused', async (_what, change) => {
  await expect(verifyBackup(rewritten(path, change))).rejects.toThrow('endommagée ou incomplète');
});

test.each([
  ['an empty file', Buffer.alloc(0)],
  ['an unpacked backup', gunzipSync(bytes)],
  ['a dump of PostgreSQL', gzipSync('-- PostgreSQL database dump\n')],
  ['an event’s archive', readFileSync('server/test/fixtures/format-1.zip')],
])('%s is told apart', async (_what, content) => {
  await expect(verifyBackup(fileOf(content))).rejects.toThrow('n’est pas une sauvegarde de Coulisses');
});

test('a later format, a missing file and a directory are each named', async () => {
  const later = fileOf(gzipSync('{"backupOf":"coulisses","format":999}\n'));
  await expect(verifyBackup(later)).rejects.toThrow('version plus récente');
  await expect(verifyBackup(scratchFile())).rejects.toThrow('n’existe pas');
  await expect(verifyBackup(STORED_BACKUPS)).rejects.toThrow('c’est un dossier');
});
