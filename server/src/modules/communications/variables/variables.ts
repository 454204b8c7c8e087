import { Field, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { fold, formatInstant, listOf } from '../../../kernel/french.js';
import type { LoadingContext } from '../../../kernel/loaders.js';
import { formatAmount } from '../../../kernel/money.js';
import type { GameEvent } from '../../events/index.js';
import { findTeamColumns, loadTeamValues } from '../../participants/index.js';
import { balanceOf, loadLedger, type Registration } from '../../registrations/index.js';
import { loadRegistrationSheets } from '../../story/index.js';
import type { Recipient } from '../audience/addressee.js';
import type { Desk } from '../desk.js';
import { type DataArea, mayRead } from '../rights.js';
import { tokenOf } from './syntax.js';

@ObjectType()
export class MessageVariable {
  @Field(() => String) token!: string;
  @Field(() => String) label!: string;
}

type Read = (ctx: LoadingContext, recipient: Recipient) => Promise<string> | string;

export interface Variable extends MessageVariable {
  key: string;
  area: DataArea | undefined;
  read: Read;
}

function variable(name: string, label: string, read: Read, area?: DataArea): Variable {
  return { key: fold(name), token: tokenOf(name), label, read, area };
}

/** Empty for a member of the team who is not registered. */
function ofRegistration(
  read: (ctx: LoadingContext, registration: Registration, isChild: boolean) => Promise<string> | string,
): Read {
  return (ctx, { registration, isChild }) => (registration ? read(ctx, registration, isChild) : '');
}

const PERSON = [
  variable('prénom', 'Prénom', (_ctx, { firstName }) => firstName),
  variable('nom', 'Nom', (_ctx, { lastName }) => lastName),
];

/** From the published sheets alone: the cast is a secret until then. */
const characterNames = ofRegistration(async (ctx, { id }) =>
  listOf((await loadRegistrationSheets(ctx, id)).map(({ name }) => name)),
);

const amountDue = ofRegistration(async (ctx, { id }) =>
  formatAmount(Math.max(0, balanceOf(await loadLedger(ctx, id)).dueCents)),
);

type EventFacts = Pick<GameEvent, 'id' | 'title' | 'eventDate' | 'timeZone' | 'location'>;

function eventVariables(
  { id: eventId, title, eventDate, timeZone, location }: EventFacts,
  publicUrl: string,
): Variable[] {
  const page = `${publicUrl}/events/${eventId}`;
  const date = eventDate ? formatInstant(eventDate, timeZone) : '';
  const sheetLink = ofRegistration(
    (_ctx, { id }, isChild) => `${page}/sheet${isChild ? `?registration=${id}` : ''}`,
  );
  return [
    variable('événement', 'Titre de l’événement', () => title),
    variable('date', 'Date et heure du début', () => date),
    variable('lieu', 'Lieu', () => location ?? ''),
    variable('lien événement', 'Lien vers l’événement', () => page),
    variable('personnage', 'Personnage, une fois sa fiche publiée', characterNames, 'STORY'),
    variable('lien fiche', 'Lien vers sa fiche', sheetLink),
    variable('montant dû', 'Montant restant à payer', amountDue, 'MONEY'),
  ];
}

/** Those of any event, to check a text that belongs to none yet. */
export const COMMON_VARIABLES = [
  ...PERSON,
  ...eventVariables({ id: '', title: '', eventDate: null, timeZone: '', location: null }, ''),
];

export const COMMON_KEYS = COMMON_VARIABLES.map(({ key }) => key);

async function columnVariables(ctx: Context, eventId: string): Promise<Variable[]> {
  // Even their names are the team's own.
  if (!mayRead(ctx.viewer, eventId, 'PARTICIPANTS')) return [];
  return (await findTeamColumns(ctx, [eventId])).map((column) => {
    const read = ofRegistration(async (reader, { id }) => {
      const value = (await loadTeamValues(reader, id)).find(({ columnId }) => columnId === column.id);
      if (column.isRequirement) return value?.isTicked ? 'oui' : 'non';
      return value?.text ?? '';
    });
    return variable(
      `colonne ${column.name}`,
      `Colonne de l’équipe\u00a0: ${column.name}`,
      read,
      'PARTICIPANTS',
    );
  });
}

/** Including those whose `area` the viewer lacks. */
export async function findVariables(ctx: Context, desk: Desk): Promise<Variable[]> {
  if (!desk) return PERSON;
  return [...PERSON, ...eventVariables(desk, ctx.config.publicUrl), ...(await columnVariables(ctx, desk.id))];
}

export async function findUsableVariables(ctx: Context, desk: Desk): Promise<Variable[]> {
  return (await findVariables(ctx, desk)).filter(({ area }) => mayRead(ctx.viewer, desk?.id ?? null, area));
}
