import { Field, ObjectType } from 'type-graphql';
import { satisfies } from '../../../kernel/access.js';
import { counted, typeset } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import type { LoadingContext } from '../../../kernel/loaders.js';
import { formatAmount } from '../../../kernel/money.js';
import { isOver, loadEvent } from '../../events/index.js';
import { ADULT_AGE, loadProfile } from '../../people/index.js';
import { loadUnanswered } from '../../questionnaires/index.js';
import {
  ageAtEvent,
  balanceOf,
  loadLedger,
  type Registration,
  scopeOfRegistration,
} from '../../registrations/index.js';
import { loadTeamColumns, loadTeamValues } from '../columns/team-column.entity.js';
import { loadConsent } from '../guardians/guardian-consent.entity.js';

const MissingKindEnum = graphqlEnum('MissingKind', [
  'MONEY',
  'GUARDIAN_CONSENT',
  'AGE',
  'ANSWERS',
  'REQUIREMENT',
]);

@ObjectType()
export class Missing {
  @Field(() => MissingKindEnum) kind!: keyof typeof MissingKindEnum;
  @Field(() => String) label!: string;
}

type Check = (ctx: LoadingContext, registration: Registration) => Promise<Missing[]>;

/** On the day of the start. Null when unknown. */
export async function loadAge(
  ctx: LoadingContext,
  { eventId, userId }: Registration,
): Promise<number | null> {
  const [event, profile] = await Promise.all([loadEvent(ctx, eventId), loadProfile(ctx, userId)]);
  return event && profile?.birthDate ? ageAtEvent(profile.birthDate, event, ctx.now) : null;
}

const money: Check = async (ctx, registration) => {
  const { dueCents } = balanceOf(await loadLedger(ctx, registration.id));
  if (dueCents <= 0) return [];
  const readsMoney = satisfies(
    ctx.viewer,
    { requires: ['SELF', 'ORGANIZER'], area: 'MONEY' },
    scopeOfRegistration(registration),
  );
  return [
    {
      kind: 'MONEY',
      label: readsMoney ? typeset(`Reste à payer : ${formatAmount(dueCents)}`) : 'Paiement incomplet',
    },
  ];
};

/** Once a consent is asked for, changing the birth date does not lift it. */
export async function loadLacksConsent(ctx: LoadingContext, registration: Registration): Promise<boolean> {
  const [years, consent] = await Promise.all([loadAge(ctx, registration), loadConsent(ctx, registration.id)]);
  return consent ? !consent.givenAt : (years ?? ADULT_AGE) < ADULT_AGE;
}

const age: Check = async (ctx, registration) => {
  const [event, years, lacksConsent] = await Promise.all([
    loadEvent(ctx, registration.eventId),
    loadAge(ctx, registration),
    loadLacksConsent(ctx, registration),
  ]);
  const minimum = event?.minimumAge;
  const found: Missing[] = [];
  if (lacksConsent) found.push({ kind: 'GUARDIAN_CONSENT', label: 'Autorisation parentale' });
  if (minimum && years === null) found.push({ kind: 'AGE', label: 'Date de naissance inconnue' });
  else if (minimum && years !== null && years < minimum)
    found.push({ kind: 'AGE', label: `Moins de ${counted(minimum, 'an')}` });
  return found;
};

/** It names no question: which ones are asked depends on answers that the viewer may not read. */
const answers: Check = async (ctx, registration) => {
  const unanswered = await loadUnanswered(ctx, registration);
  const needsConsent = unanswered.some(
    ({ kind, conditionQuestionId }) => kind === 'CONSENT' && !conditionQuestionId,
  );
  if (unanswered.length === 0) return [];
  return [
    {
      kind: 'ANSWERS',
      label: needsConsent ? 'Consentement à donner dans le questionnaire' : 'Questionnaire à compléter',
    },
  ];
};

const requirements: Check = async (ctx, { id, eventId }) => {
  const [columns, values] = await Promise.all([loadTeamColumns(ctx, eventId), loadTeamValues(ctx, id)]);
  return columns
    .filter(
      (column) =>
        column.isRequirement && !values.some(({ columnId, isTicked }) => columnId === column.id && isTicked),
    )
    .map(({ name }) => ({ kind: 'REQUIREMENT', label: name }));
};

export async function loadMissing(ctx: LoadingContext, registration: Registration): Promise<Missing[]> {
  const event = await loadEvent(ctx, registration.eventId);
  if (!event || event.status === 'CANCELLED' || registration.status === 'CANCELLED') return [];
  const checks = isOver(event, ctx.now) ? [money] : [money, age, answers, requirements];
  return (await Promise.all(checks.map((check) => check(ctx, registration)))).flat();
}
