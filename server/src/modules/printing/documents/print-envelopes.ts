import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { formatInstant } from '../../../kernel/french.js';
import type { PrintBlock } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { findStaging } from '../../story/index.js';
import { headed } from '../blocks.js';
import { COST, openStory } from '../open-story.js';
import { loadPlayerNames } from '../player-names.js';
import { print } from '../print.js';
import { Checklists } from './checklists.js';

const TITLE = 'Enveloppes';

export async function printEnvelopes(ctx: RequestContext, eventId: string): Promise<Download> {
  const { event, story } = await openStory(ctx, eventId, COST.wholeGame);
  const lists = new Checklists(story, await findStaging(ctx, eventId));
  const sections = [
    ...headed(
      'section',
      'Dans chaque enveloppe',
      lists.envelopes(await loadPlayerNames(ctx, story.assignments)),
    ),
    ...headed('section', 'Dans chaque lieu', lists.places()),
    ...headed('section', 'Ce que garde le MJ', lists.kept()),
  ];
  if (sections.length === 0)
    throw new Refusal('INVALID_STATE', 'Il n’y a aucune enveloppe à imprimer : créez d’abord un personnage.');
  const blocks: PrintBlock[] = [
    { type: 'title', text: TITLE, overline: event.title },
    {
      type: 'lead',
      markdown: 'Cette liste contient des secrets\u00a0: ne la glissez dans aucune enveloppe.',
    },
    ...sections,
    { type: 'closing', text: `Liste éditée le ${formatInstant(ctx.now, event.timeZone)}.` },
  ];
  return print(ctx, eventId, {
    title: `${TITLE} - ${event.title}`,
    booklets: [{ title: TITLE, foot: `Pour l’équipe seulement · ${event.title}`, blocks }],
  });
}
