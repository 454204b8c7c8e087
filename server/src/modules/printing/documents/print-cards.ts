import type { Context } from '../../../kernel/context.js';
import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import type { PrintCard } from '../../../kernel/ports.js';
import { findStaging, type StoryDocument } from '../../story/index.js';
import { COST, openEvent } from '../open-story.js';
import { print } from '../print.js';
import { isImage, KINDS, paperOf } from './handout-blocks.js';

/** By document, for objects and clues. It is all that ties a card to the checklist. */
export function cardNumbers(documents: StoryDocument[]): Map<string, number> {
  const cards = documents.filter(({ kind }) => kind !== 'DOCUMENT');
  return new Map(cards.map(({ id }, index) => [id, index + 1]));
}

export async function printCards(ctx: Context, eventId: string): Promise<Download> {
  const event = await openEvent(ctx, eventId, COST.wholeGame);
  const staging = await findStaging(ctx, eventId);
  const numbers = cardNumbers(staging.documents);
  const cards = staging.documents
    .filter(({ id }) => numbers.has(id))
    .flatMap((document): PrintCard[] => {
      const { kind, title, text, attachments } = paperOf(staging, document);
      const card = {
        ...{ overline: KINDS[kind], title, markdown: text ?? '', mark: String(numbers.get(document.id)) },
        pictureIds: attachments.filter(isImage).map(({ id }) => id),
      };
      // Each player of a shared role has an envelope to fill.
      const holders = staging.assignments.filter(({ characterId }) => characterId === document.holderId);
      return holders.length > 1 && !document.isHeldBack ? holders.map(() => card) : [card];
    });
  if (cards.length === 0)
    throw new Refusal(
      'INVALID_STATE',
      'Il n’y a aucune carte à imprimer : créez d’abord un objet ou un indice.',
    );
  const foot = `À imprimer en recto seul, puis à découper · ${event.title}`;
  return print(ctx, eventId, {
    title: `Cartes - ${event.title}`,
    booklets: [{ title: 'Cartes', foot, blocks: [{ type: 'cards', cards }] }],
  });
}
