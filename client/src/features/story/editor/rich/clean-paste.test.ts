import { expect, it } from '@jest/globals';
import { createDocument, getSchema } from '@tiptap/core';
import { writeMarkdown } from '../markdown/write-markdown';
import { cleanPaste } from './clean-paste';
import { EXTENSIONS } from './extensions';

const paste = (html: string): string =>
  writeMarkdown(createDocument(cleanPaste(html).html, getSchema(EXTENSIONS)));

const docsRun = (text: string, weight = 400, style = 'normal'): string =>
  `<span style="font-size:11pt;font-family:Arial,sans-serif;color:#000000;background-color:transparent;font-weight:${weight};font-style:${style};text-decoration:none;vertical-align:baseline;white-space:pre;white-space:pre-wrap;">${text}</span>`;

const docsItem = (text: string, level: number): string =>
  `<li dir="ltr" style="list-style-type:disc;font-weight:400;" aria-level="${level}"><p dir="ltr" style="line-height:1.38;" role="presentation">${docsRun(text)}</p></li>`;

it('keeps the structure of a Google document, which is not all bold', () => {
  const html = `<meta charset='utf-8'><meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-4f1c2a9e-7fff-31b2"><h2 dir="ltr" style="line-height:1.38;margin-top:18pt;">${docsRun('Enfance')}</h2><p dir="ltr">${docsRun('Vous êtes ')}${docsRun('seule ', 700)}${docsRun('au monde', 400, 'italic')}${docsRun('.')}</p><br><ul style="margin-top:0;">${docsItem('Une clé', 1)}<ul>${docsItem('rouillée', 2)}</ul>${docsItem('Une lettre', 1)}</ul></b><br class="Apple-interchange-newline">`;
  expect(paste(html)).toBe(
    '## Enfance\n\nVous êtes **seule** *au monde*.\n\n- Une clé\n  - rouillée\n- Une lettre',
  );
});

const wordItem = (bullet: string, list: string, text: string): string =>
  `<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:${list} lfo1'><![if !supportLists]><span
style='font-family:Symbol'><span style='mso-list:Ignore'>${bullet}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;
</span></span></span><![endif]>${text}<o:p></o:p></p>\n\n`;

it('keeps the structure of a Word document, whose lists are paragraphs', () => {
  const html = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><meta name=Generator content="Microsoft Word 15">
<!--[if gte mso 9]><xml><w:WordDocument><w:View>Normal</w:View></w:WordDocument></xml><![endif]-->
<style><!-- p.MsoNormal {margin:0cm;} @list l0:level1 {mso-level-number-format:bullet;} --></style></head>
<body lang=FR><!--StartFragment-->
<p class=MsoTitle>Irène<o:p></o:p></p>
<h2>Objectifs<o:p></o:p></h2>
<p class=MsoNormal>Trouver <b style='mso-bidi-font-weight:normal'>le
testament</b>, <i>vite</i>.<o:p></o:p></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>
${wordItem('·', 'l0 level1', 'Le notaire')}${wordItem('o', 'l0 level2', 'sa sacoche')}${wordItem('·', 'l0 level1', 'La cave')}
${wordItem('1.', 'l1 level1', 'Entrer')}${wordItem('2.', 'l1 level1', 'Fuir')}
<p class=MsoNormal>Puis :</p>${wordItem('a)', 'l2 level1', 'Se taire')}<!--EndFragment--></body></html>`;
  expect(paste(html)).toBe(
    '# Irène\n\n## Objectifs\n\nTrouver **le testament**, *vite*.\n\n- Le notaire\n  - sa sacoche\n- La cave\n\n1. Entrer\n2. Fuir\n\nPuis :\n\n1. Se taire',
  );
});

it('makes a list item of each row of a table', () => {
  const row = (...cells: string[]): string =>
    `<tr>${cells.map((cell) => `<td><p>${docsRun(cell)}</p></td>`).join('')}</tr>`;
  const last = '<tr><td>Pie</td><td>20</td><td><p>Port</p><p>Cave</p></td></tr>';
  expect(paste(`<table>${row('Nom', 'Âge', 'Lieu')}${row('Orme', '', 'Phare')}${last}</table>`)).toBe(
    '- **Nom · Âge · Lieu**\n- Orme · — · Phare\n- Pie · 20 · Port / Cave',
  );
  expect(paste('<table><tr><td><p>Un</p><p>Deux</p></td></tr></table>')).toBe('Un\n\nDeux');
});

it('leaves out struck text, and says so', () => {
  const html = `<p>Il est <s>mort </s>parti<span style="text-decoration:line-through"> hier</span>.</p>${wordItem('·', 'l0 level1', '<del>Non</del>')}`;
  expect([paste(html), cleanPaste(html).hasStruckText]).toEqual(['Il est parti.', true]);
  expect(cleanPaste('<p>Il est parti.</p>').hasStruckText).toBe(false);
});

it('takes the embedded pictures, and counts the others', () => {
  const sources = [
    'data:image/png;base64,AAEC',
    'data:image/png;base64,%',
    'file:///a.png',
    'https://example.org/a.png',
  ];
  const { html, pictures, linkedCount } = cleanPaste(
    sources.map((src) => `<p><img alt="Plan" src="${src}"></p>`).join(''),
  );
  expect(pictures.map(({ alt, file }) => [alt, file.type, file.size])).toEqual([['Plan', 'image/png', 3]]);
  expect([linkedCount, html.match(/<img|data-story-upload/g)]).toEqual([3, ['data-story-upload']]);
});

it('keeps nothing unsafe', () => {
  const html = `<p onclick="steal()">Lisez<script>steal()</script> <a href="javascript:steal()">ceci</a> et <a href="https://example.org/">cela</a>.<img src="https://example.org/spy.gif" onerror="steal()"><iframe src="https://example.org"></iframe><span data-story-picture='{"id":"../graphql","alt":""}'></span></p>`;
  expect(paste(html)).toBe('Lisez ceci et [cela](https://example.org/).');
});
