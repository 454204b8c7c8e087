import type { Transaction } from '../kernel/context.js';
import { updateEvent } from '../modules/events/index.js';
import { createTeamColumn, findTeamColumns, setTeamValues } from '../modules/participants/index.js';
import { setDonation, setMembership, setPayee } from '../modules/payments/index.js';
import { addStarterSet, findQuestions, saveAnswers } from '../modules/questionnaires/index.js';
import {
  addLedgerLine,
  balanceOf,
  chooseOptions,
  createOption,
  findLedgerLines,
  findOptions,
  findRegistrations,
  setPaymentTerms,
} from '../modules/registrations/index.js';
import type { Stage } from './stage.js';

const DILIGENT_PLAYERS = 24;
const METHODS = ['TRANSFER', 'CHEQUE', 'CASH'] as const;

const TERMS = {
  ...{ holdMinutes: 30, offlineMethods: [...METHODS], membershipCents: 5_00, acceptsDonations: true },
  ...{ depositCents: 20_00, graceDays: 30, balanceDaysBefore: 15, sendsReminders: false },
  refundSteps: [
    { daysBefore: 30, percent: 75 },
    { daysBefore: 7, percent: 50 },
  ],
};

const PAYEE = {
  name: 'Les Veilleurs (association fictive)',
  address: '1, rue Imaginaire\n00000 Nulle-Part',
  // Its check digits are right, but no bank has this code.
  iban: 'FR76 0000 0000 0000 0000 0000 097',
  instructions: 'Ces coordonnées sont fictives : n’y envoyez rien.',
};

/** Records that these people have paid all that they owed. */
export async function stagePayments(team: Transaction, registrationIds: string[]): Promise<void> {
  for (const [index, id] of registrationIds.entries()) {
    const { dueCents: amountCents } = balanceOf(await findLedgerLines(team, [id]));
    const method = METHODS[index % METHODS.length];
    if (amountCents > 0) await addLedgerLine(team, id, { kind: 'PAYMENT', amountCents, method });
  }
}

/** Gives a weekend game its questionnaire, options and requirements, which the first players have settled. */
export async function stagePaperwork(
  stage: Stage,
  ownerId: string,
  eventId: string,
  registrationIds: string[],
): Promise<void> {
  const team = await stage.as(ownerId, -2);
  await updateEvent(team, eventId, {
    contentWarnings: ['Combats simulés', 'Deuil', 'Jeu de nuit'],
    freeCancellationHours: 60 * 24,
  });
  await setPaymentTerms(team, eventId, TERMS, true);
  await setPayee(team, eventId, PAYEE);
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
  for (const [index, { id, userId }] of (await findRegistrations(team, eventId, ids)).entries()) {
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
    if (index % 2 === 0) await setMembership(player, id, true);
    if (index % 6 === 1) await setDonation(player, id, 10_00);
    const { dueCents } = balanceOf(await findLedgerLines(team, [id]));
    const amountCents = index % 8 === 7 ? TERMS.depositCents : dueCents;
    await addLedgerLine(team, id, { kind: 'PAYMENT', amountCents, method: METHODS[index % METHODS.length] });
  }
  const [membership] = await findTeamColumns(team, [eventId]);
  if (membership) await setTeamValues(team, { columnId: membership.id, ids, isTicked: true });
}
