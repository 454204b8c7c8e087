import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatInstant } from '../../../kernel/french.js';
import type { PrintBlock } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { COST, openStory } from '../open-story.js';
import { print } from '../print.js';
import { castChapter, charactersChapter } from './cast-chapters.js';
import { documentsChapter } from './documents-chapter.js';
import { manuscriptOf } from './manuscript.js';
import { organizationChapter, scenarioChapter, universeChapter } from './staging-chapters.js';
import { factionsChapter, intriguesChapter, relationshipsChapter } from './tie-chapters.js';
import { timelineChapter } from './timeline-chapter.js';

const TITLE = 'Livre du MJ';

const CHAPTERS = [
  universeChapter,
  castChapter,
  charactersChapter,
  factionsChapter,
  relationshipsChapter,
  intriguesChapter,
  scenarioChapter,
  documentsChapter,
  organizationChapter,
  timelineChapter,
];

/** The game master's book: the whole story, with its secrets. */
export async function printBook(ctx: RequestContext, eventId: string): Promise<Download> {
  const { event, story } = await openStory(ctx, eventId, COST.wholeGame);
  const manuscript = await manuscriptOf(ctx, event, story);
  const chapters = CHAPTERS.flatMap((chapter) => chapter(manuscript));
  if (chapters.length === 0)
    throw new Refusal(
      'INVALID_STATE',
      'Il n’y a rien à imprimer : écrivez d’abord l’univers ou un personnage.',
    );
  const blocks: PrintBlock[] = [
    { type: 'title', text: event.title, overline: TITLE, isCover: true },
    { type: 'lead', markdown: 'Ce livre contient tous les secrets du jeu.\nNe le laissez pas traîner.' },
    { type: 'lead', markdown: `Édité le ${formatInstant(ctx.now, event.timeZone)}.` },
    { type: 'contents', title: 'Sommaire' },
    ...chapters,
  ];
  return print(ctx, eventId, {
    title: `${TITLE} - ${event.title}`,
    booklets: [{ title: TITLE, foot: `${TITLE} · ${event.title}`, blocks }],
  });
}
