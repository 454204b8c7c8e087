import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/rows.js';
import { hashToken } from '../../../kernel/secrets.js';
import { findRegistrants, identityOf, type PersonInput, type Registrant } from '../../participants/index.js';
import { balanceOf, findLedgerLines, Registration } from '../../registrations/index.js';
import { ImportRecord } from './import-record.entity.js';
import type { Entry } from './read-import.js';

/** Someone who is already in the event. */
export interface Known extends Registrant {
  registration: Registration;
  record: ImportRecord | undefined;
  paidCents: number;
}

export interface Match {
  known: Known;
  by: 'OWN_EXPORT' | 'IDENTITY' | 'TICKET' | 'NAME';
}

export function identityHashOf(person: PersonInput): string {
  return hashToken(identityOf(person));
}

/** Latest first. */
export async function findKnown(ctx: Context, eventId: string): Promise<Known[]> {
  const registrations = new Map((await ctx.db.findBy(Registration, { eventId })).map((one) => [one.id, one]));
  const records = new Map(
    (await ctx.db.findBy(ImportRecord, { eventId })).map((one) => [one.registrationId, one]),
  );
  const ledgers = groupBy(
    await findLedgerLines(ctx, [...registrations.keys()]),
    (line) => line.registrationId,
  );
  return (await findRegistrants(ctx, eventId)).reverse().flatMap((registrant) => {
    const id = registrant.registrationId;
    const registration = registrations.get(id);
    return registration
      ? {
          ...registrant,
          registration,
          record: records.get(id),
          paidCents: balanceOf(ledgers.get(id) ?? []).paidCents,
        }
      : [];
  });
}

/** A cancelled registration is this row's only if the row can be about it, rather than about a new one. */
function mayBeAbout({ status }: Entry, { isLive, record }: Known): boolean {
  return isLive || status === 'CANCELLED' || (record !== undefined && record.status !== 'CANCELLED');
}

function sharesSomething(entry: Entry, known: Known): boolean {
  return (['email', 'firstName', 'lastName'] as const).some(
    (field) => entry[field] && fold(entry[field]) === fold(known[field] ?? ''),
  );
}

const nameOf = ({ firstName, lastName }: PersonInput): string => identityOf({ firstName, lastName });

/** Pairs rows and registrations one to one, by the surest clue first. */
export function matchPeople(entries: Entry[], everyone: Known[]): Map<Entry, Match> {
  const matches = new Map<Entry, Match>();
  const taken = new Set<Known>();
  const pair = (
    by: Match['by'],
    keyOfKnown: (known: Known) => string | null | undefined,
    keyOfEntry: (entry: Entry) => string | null,
    pick: (candidates: Known[], entry: Entry) => Known | undefined,
  ): void => {
    const index = groupBy(everyone, keyOfKnown);
    for (const entry of entries) {
      const key = matches.has(entry) ? null : keyOfEntry(entry);
      const free = (key ? (index.get(key) ?? []) : []).filter(
        (known) => !taken.has(known) && (by === 'OWN_EXPORT' || mayBeAbout(entry, known)),
      );
      const known = pick(free, entry);
      if (!known) continue;
      matches.set(entry, { known, by });
      taken.add(known);
    }
  };
  const liveFirst = (candidates: Known[]): Known | undefined =>
    candidates.find(({ isLive }) => isLive) ?? candidates[0];
  const ticketOf = (entry: Entry): string | null => entry.externalId;

  pair('OWN_EXPORT', (known) => known.registrationId, ticketOf, liveFirst);
  pair('IDENTITY', (known) => known.record?.identityHash, identityHashOf, liveFirst);
  pair('IDENTITY', identityOf, identityOf, liveFirst);
  // Two shops may both have a ticket number 12.
  pair(
    'TICKET',
    (known) => known.record?.externalId,
    ticketOf,
    (candidates, entry) => candidates.find((known) => sharesSomething(entry, known)),
  );
  pair('NAME', nameOf, nameOf, ([known, homonym], entry) =>
    !homonym && !(entry.email && known?.email) ? known : undefined,
  );
  return matches;
}
