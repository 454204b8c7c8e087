import { getSchema } from '@tiptap/core';
import { MESSAGE } from './message-dialect';

const schema = getSchema(MESSAGE.extensions);
const rewrite = (text: string) => MESSAGE.write(schema.nodeFromJSON(MESSAGE.read(text)));

test.each([
  'Bonjour **{{prénom}}**,\n\n- {{montant dû}}\n- {{colonne Dortoir}}',
  'Lisez [votre fiche](<{{lien fiche}}>) ou {{lien événement}}.',
  '[Le plan](https://example.org/?nom={{nom}})',
  'Ni {accord|accord|accord}, ni @mention.',
])('the editor keeps %j', (text) => {
  expect(rewrite(text)).toBe(text);
});

test('a variable typed as a bare address stays a link, and an image leaves its words', () => {
  expect(rewrite('[Fiche]({{lien fiche}}) ![Plan](https://example.org/a.png)')).toBe(
    '[Fiche](<{{lien fiche}}>) Plan',
  );
});
