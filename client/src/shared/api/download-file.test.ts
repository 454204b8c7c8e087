import { fileNameIn } from './download-file';

test.each([
  ['attachment; filename="fiches.zip"', 'fiches.zip'],
  ['attachment; filename=fiches.zip', 'fiches.zip'],
  ['attachment; filename="Le \\"Borgne\\"; fiche.pdf"', 'Le "Borgne"; fiche.pdf'],
  [`attachment; filename="?ukasz.pdf"; filename*=UTF-8''%C5%81ukasz.pdf`, 'Łukasz.pdf'],
  ['inline', undefined],
])('reads the name in %s', (header, name) => {
  expect(fileNameIn(header)).toBe(name);
});
