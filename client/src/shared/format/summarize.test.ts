import { expect, test } from '@jest/globals';
import { summarize } from './summarize';

test.each([
  ['Un **huis clos** en _costume_, *enfin* `presque`.', 'Un huis clos en costume, enfin presque.'],
  ['**Un bal *très* masqué**', 'Un bal très masqué'],
  ['## Le pitch\nHiver 1788.\nLe duc est mort.\n\nLa suite.', 'Hiver 1788. Le duc est mort.'],
  ['# Rien qu’un titre', 'Rien qu’un titre'],
  ['> Lisez [le livret](https://example.org/a_(b)) ![du bal](x.png)', 'Lisez le livret du bal'],
  ['- un masque\n- une cape', 'un masque · une cape'],
  ['3 * 4 * 5, nom_de_code, \\*sic\\* et <b>gras</b>', '3 * 4 * 5, nom_de_code, *sic* et <b>gras</b>'],
])('%j reads %j', (markdown, summary) => {
  expect(summarize(markdown)).toBe(summary);
});

test('a long paragraph is cut between two words', () => {
  expect(summarize('lanterne '.repeat(100))).toBe(`${'lanterne '.repeat(26).trim()}…`);
});
