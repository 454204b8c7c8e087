import { hasTeamRights } from '../../../kernel/access.js';
import type { Download } from '../../../kernel/download.js';
import { Refusal } from '../../../kernel/errors.js';
import { alphabetically } from '../../../kernel/french.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { isId } from '../../../kernel/validation.js';
import { findVisibleEvent } from '../../events/index.js';
import { isOwn, loadRegistration } from '../../registrations/index.js';
import { findStaging, programmeOf } from '../../story/index.js';
import { COST, NOT_FOUND, openEvent, printings } from '../open-story.js';
import { loadPlayerNames } from '../player-names.js';
import { BLANK_VERSO, print } from '../print.js';
import { programmeBooklet } from './programme-booklet.js';

/** For that PNJ, their guardian, or the team, which alone sees the roles that are not published yet. */
export async function printProgramme(ctx: RequestContext, registrationId: string): Promise<Download> {
  const viewer = ctx.requireViewer();
  const registration = isId(registrationId) ? await loadRegistration(ctx, registrationId) : null;
  const event = registration && (await findVisibleEvent(ctx, registration.eventId));
  if (!event) throw new Refusal('NOT_FOUND', NOT_FOUND);
  const withDrafts = !isOwn(ctx, registration);
  if (withDrafts && !hasTeamRights(viewer, event.id, 'GAME_MASTER', 'STORY'))
    throw new Refusal('NOT_FOUND', NOT_FOUND);
  await printings.enforce(ctx, viewer.id, COST.sheet);
  const entries = programmeOf(await findStaging(ctx, event.id), event, registration.id, { withDrafts });
  if (entries.length === 0)
    throw new Refusal('INVALID_STATE', 'Il n’y a rien à imprimer : ce programme est vide pour l’instant.');
  const [name = 'PNJ'] = (await loadPlayerNames(ctx, [{ registrationId: registration.id }])).values();
  return print(ctx, event.id, {
    title: `Programme - ${name}`,
    booklets: [programmeBooklet(name, entries, event, ctx.now)],
  });
}

export async function printProgrammes(ctx: RequestContext, eventId: string): Promise<Download> {
  const event = await openEvent(ctx, eventId, COST.wholeGame);
  const staging = await findStaging(ctx, eventId);
  const names = await loadPlayerNames(ctx, staging.assignments);
  const booklets = [...new Set(staging.assignments.map(({ registrationId }) => registrationId))]
    .flatMap((id) => {
      const entries = programmeOf(staging, event, id, { withDrafts: true });
      return entries.length > 0 ? programmeBooklet(names.get(id) ?? 'PNJ', entries, event, ctx.now) : [];
    })
    .sort((a, b) => alphabetically(a.title, b.title));
  if (booklets.length === 0)
    throw new Refusal(
      'INVALID_STATE',
      'Il n’y a aucun programme à imprimer : attribuez d’abord un PNJ, et placez-le dans une phase de la timeline.',
    );
  return print(ctx, eventId, {
    title: `Programmes des PNJ - ${event.title}`,
    booklets,
    blankVerso: BLANK_VERSO,
  });
}
