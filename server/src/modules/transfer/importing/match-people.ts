import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { hashToken } from '../../../kernel/secrets.js';
import { findRegistrants, identityOf, type PersonInput, type Registrant } from '../../participants/index.js';
import { findAnswered } from '../../questionnaires/index.js';
import { balanceOf, findLedgerLines, Registration } from '../../registrations/index.js';
import { ImportRecord } from './import-record.entity.js';
import type { Entry } from './read-import.js';

/** Someone who is already in the event. */
export interface Known extends Registrant {
  registration: Registration;
  record: ImportRecord | undefined;
  paidCents: number;
  /** Before refunds and corrections. */
  everPaidCents: number;
  answeredIds: string[];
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
  const answered = await findAnswered(ctx, eventId);
  return (await findRegistrants(ctx, eventId)).reverse().flatMap((registrant) => {
    const id = registrant.registrationId;
    const [registration, lines = []] = [registrations.get(id), ledgers.get(id)];
    if (!registration) return [];
    const everPaidCents = balanceOf(
      lines.filter(({ kind, amountCents }) => kind === 'PAYMENT' && amountCents > 0),
    ).paidCents;
    return {
      ...registrant,
      registration,
      record: records.get(id),
      paidCents: balanceOf(lines).paidCents,
      everPaidCents,
      answeredIds: answered.get(id) ?? [],
    };
  });
}

/** Cancelling is final, so someone whom the file cancelled and now brings back needs a new registration. */
function mayBeAbout({ status }: Entry, { isLive, record }: Known): boolean {
  return isLive || status === 'CANCELLED' || record?.status !== 'CANCELLED';
}

/** Two forms may both have a number 12, and a ticket may change hands: nobody must inherit another's answers. */
function isSameHolder(entry: Entry, known: Known): boolean {
  const same = (['firstName', 'lastName', 'email'] as const).filter(
    (field) => fold(entry[field] ?? '') === fold(known[field] ?? ''),
  );
  return (
    same.length >= 2 && (same.includes('firstName') || (known.isUnclaimed && known.answeredIds.length === 0))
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

  pair(
    'TICKET',
    (known) => known.record?.externalId,
    ticketOf,
    (candidates, entry) => candidates.find((known) => isSameHolder(entry, known)),
  );
  pair('NAME', nameOf, nameOf, (candidates, entry) => {
    const live = candidates.filter(({ isLive }) => isLive);
    const [known, homonym] = live.length > 0 ? live : candidates;
    return !homonym && !(entry.email && known?.email) ? known : undefined;
  });
  return matches;
}
