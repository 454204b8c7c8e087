import { updateEvent } from '../modules/events/index.js';
import { createTeamColumn, findTeamColumns, setTeamValues } from '../modules/participants/index.js';
import { addStarterSet, findQuestions, saveAnswers } from '../modules/questionnaires/index.js';
import {
  addLedgerLine,
  chooseOptions,
  createOption,
  findOptions,
  findRegistrations,
} from '../modules/registrations/index.js';
import type { Stage } from './stage.js';

const DILIGENT_PLAYERS = 24;
const METHODS = ['TRANSFER', 'CHEQUE', 'CASH'] as const;

/** Gives a weekend game its questionnaire, options and requirements, which the first players have settled. */
export async function stagePaperwork(
  stage: Stage,
  ownerId: string,
  eventId: string,
  registrationIds: string[],
): Promise<void> {
  const team = await stage.as(ownerId, -2);
  await updateEvent(team, eventId, { contentWarnings: ['Combats simulés', 'Deuil', 'Jeu de nuit'] });
  for (const set of ['EXPERIENCE', 'DIET', 'PHOTO'] as const) await addStarterSet(team, eventId, set);
  await createOption(team, eventId, { name: 'Banquet du samedi', priceCents: 12_00, maxPerPerson: 1 });
  await createOption(team, eventId, {
    name: 'Lit en dortoir',
    priceCents: 15_00,
    stock: 40,
    maxPerPerson: 1,
  });
  await createTeamColumn(team, eventId, 'Adhésion', true);
  await createTeamColumn(team, eventId, 'Dortoir', false);

  const questions = (await findQuestions(team, [eventId])).filter(({ kind }) => kind !== 'LONG_TEXT');
  const options = await findOptions(team, [eventId]);
  // joueur1 has it all still to do.
  const ids = registrationIds.slice(1, DILIGENT_PLAYERS + 1);
  for (const [index, { id, userId, priceCents }] of (await findRegistrations(team, eventId, ids)).entries()) {
    const player = await stage.as(userId, -1);
    const answers = questions.map(({ id: questionId, kind, choices }) => ({
      questionId,
      values:
        kind === 'CONSENT'
          ? [index % 7 === 0 ? 'Non' : 'Oui']
          : choices.slice(index % (kind === 'SINGLE_CHOICE' ? choices.length : 12)).slice(0, 1),
    }));
    await saveAnswers(player, id, answers);
    const chosen = options.slice(0, index % 3);
    await chooseOptions(
      player,
      id,
      chosen.map((option) => ({ optionId: option.id, quantity: 1 })),
    );
    const amountCents = chosen.reduce((sum, option) => sum + option.priceCents, priceCents);
    await addLedgerLine(team, id, { kind: 'PAYMENT', amountCents, method: METHODS[index % METHODS.length] });
  }
  const [membership] = await findTeamColumns(team, [eventId]);
  if (membership) await setTeamValues(team, { columnId: membership.id, ids, isTicked: true });
}
