import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatInstant } from '../../../kernel/french.js';
import type { Booklet } from '../../../kernel/ports.js';
import type { GameEvent } from '../../events/index.js';
import {
  composerOf,
  findStaging,
  type Handout,
  problemOfSheet,
  type SheetContent,
  sheetHandouts,
} from '../../story/index.js';
import { headed, note } from '../blocks.js';
import { handoutBooklet, paperOf } from '../documents/handout-blocks.js';
import { COST, openStory } from '../open-story.js';
import { sheetBooklet } from './sheet-booklet.js';

interface Bundle {
  booklet: Booklet;
  attachments: SheetContent['attachments'];
  /** Says in its file's name who it is for. */
  label?: string;
}

export interface CurrentSheets {
  event: GameEvent;
  /** Those that are ready, after a notice when some are not. */
  sheets: Bundle[];
  /** The documents that those sheets only name. */
  common: Bundle[];
}

/** For a sheet as it is written now, which its player may not hold yet. */
export function currentBooklet(
  ctx: Context,
  event: GameEvent,
  sheet: SheetContent,
  handouts: Handout[],
): Booklet {
  const colophon = `Fiche confidentielle, éditée le ${formatInstant(ctx.now, event.timeZone)}.`;
  return sheetBooklet(sheet, handouts, event.title, colophon);
}

function heldBackNotice({ title: eventTitle }: GameEvent, broken: SheetContent[]): Booklet {
  const title = 'Fiches à corriger';
  return {
    title,
    foot: `Pour l’équipe seulement · ${eventTitle}`,
    blocks: [
      { type: 'title', text: title, overline: eventTitle },
      { type: 'lead', markdown: 'Une fiche n’est pas imprimée tant qu’un de ses accords est incomplet.' },
      ...broken.flatMap((sheet) => headed('entry', sheet.name, note(problemOfSheet(sheet)))),
    ],
  };
}

/** As in publishing, a broken mark holds back its own sheet and no other. */
export async function currentSheets(ctx: Context, eventId: string): Promise<CurrentSheets> {
  const { event, story } = await openStory(ctx, eventId, COST.wholeGame);
  const compose = composerOf(story);
  const staging = await findStaging(ctx, eventId);
  const all = story.characters.flatMap(({ id: characterId }) => {
    const sheet = compose(characterId);
    return sheet ? { ...sheet, handouts: sheetHandouts(staging, { characterId, stage: 'FULL' }) } : [];
  });
  if (all.length === 0)
    throw new Refusal('INVALID_STATE', 'Il n’y a aucune fiche à imprimer : créez d’abord un personnage.');
  const broken = all.filter(problemOfSheet);
  const notices = broken.length > 0 ? [{ booklet: heldBackNotice(event, broken), attachments: [] }] : [];
  const ready = all
    .filter((sheet) => !broken.includes(sheet))
    .map(({ handouts, ...sheet }) => ({
      booklet: currentBooklet(ctx, event, sheet, handouts),
      attachments: [
        ...sheet.attachments,
        ...handouts.flatMap((one) => (one.isCommon ? [] : one.attachments)),
      ],
    }));
  // The players of a shared role may be of different tiers.
  const byPlayer = staging.assignments.flatMap((role) => sheetHandouts(staging, { ...role, stage: 'FULL' }));
  const commonIds = new Set(
    [...all.flatMap(({ handouts }) => handouts), ...byPlayer].flatMap((one) =>
      one.isCommon ? one.documentId : [],
    ),
  );
  const common = staging.documents
    .filter(({ id }) => commonIds.has(id))
    .map((document) => {
      const paper = paperOf(staging, document);
      const label = document.audience === 'TIERS' ? 'Réservé à certains tarifs' : 'Document commun';
      return { booklet: handoutBooklet(paper, event.title), attachments: paper.attachments, label };
    });
  return { event, sheets: [...notices, ...ready], common };
}
