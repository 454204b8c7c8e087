import { listOf } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import type { Booklet, PrintBlock } from '../../../kernel/ports.js';
import { escapeMarkdown, type Handout, type SheetContent } from '../../story/index.js';
import { bullets, headed, note, passages, prose } from '../blocks.js';
import { handoutBlocks } from '../documents/handout-blocks.js';

const TEASER_NOTICE =
  '**Ceci n’est qu’un avant-goût**, pour préparer votre costume. La suite de votre fiche viendra plus tard.';

function factionBlocks(faction: SheetContent['factions'][number]): PrintBlock[] {
  const { name, description, membersText, isSecret, fellows } = faction;
  // « le docteur Favre », but « Le Bihan ».
  const names = fellows.map((fellow) => fellow.replace(/^L(?=(es? |a |[’'])\p{Ll})/u, 'l'));
  const blocks = [
    prose(description, 'epigraph'),
    prose(isSecret ? '**Votre appartenance est secrète : même les autres membres l’ignorent.**' : null),
    prose(membersText),
    note(names.length > 0 && `Vous y connaissez ${listOf(names)}.`),
  ].flat();
  return headed('entry', name, blocks.length > 0 ? blocks : note('Vous en êtes membre.'));
}

/** Two characters may have several relationships, which read under one name. */
function relationshipBlocks({ relationships }: SheetContent): PrintBlock[] {
  return [...groupBy(relationships, ({ name }) => name)].flatMap(([name, sides]) =>
    headed('entry', name, ...sides.map(({ text }) => prose(text))),
  );
}

/** In the order of the screen. It reads nothing but the sheet and its handouts, so it can tell nothing more. */
export function sheetBooklet(
  sheet: SheetContent,
  handouts: Handout[],
  eventTitle: string,
  colophon: string,
): Booklet {
  const { name, contentTags, attachments } = sheet;
  const themes = contentTags.map(escapeMarkdown).join('\u00a0· ');
  const files = bullets(attachments.map((attachment) => attachment.name));
  return {
    title: name,
    foot: `${name} · ${eventTitle}`,
    blocks: [
      { type: 'title', text: name, overline: eventTitle, pictureId: sheet.portraitId },
      ...prose(sheet.description, 'lead'),
      ...prose(themes && `**Thèmes abordés :** ${themes}`, 'lead'),
      ...prose(sheet.stage === 'TEASER' ? TEASER_NOTICE : null, 'lead'),
      ...headed('section', 'Votre histoire', prose(sheet.background)),
      ...headed('section', 'Vos motivations', passages(sheet.motivations)),
      ...headed('section', 'Vos factions', sheet.factions.flatMap(factionBlocks)),
      ...headed('section', 'Vos relations', relationshipBlocks(sheet)),
      ...headed('section', 'Vos secrets', passages(sheet.secrets)),
      ...headed('section', 'Vos intrigues', passages(sheet.intrigueTexts)),
      ...headed('section', 'Votre costume', prose(sheet.costume)),
      ...headed(
        'section',
        'Vos documents',
        note(files.length > 0 && 'À lire avec cette fiche :'),
        files,
        handoutBlocks(handouts),
      ),
      { type: 'closing', text: colophon },
    ],
  };
}
