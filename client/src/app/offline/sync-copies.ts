import type { ApolloClient } from '@apollo/client';
import { startFromThisRelease } from '../../features/offline/keep-shell';
import { storeCopy } from '../../features/offline/store-copy';
import {
  fetchPlayerCopy,
  fetchTeamCopy,
  findPlayedEvents,
  findTeamAccess,
} from '../../pages/offline/copy-data';
import { shapeOf } from '../../pages/offline/shapes';
import { amendCopy, dropCopy, loadCopies, type Copy, type CopyKind } from '../../shared/offline/copies';
import { isRefreshAsked, problems, readTaken, setTaken } from '../../shared/offline/keeping';
import { isOutOfStorage } from '../../shared/offline/shell-caches';

/** Each check-in moves an event's revision, and the team's copy is heavy. */
const TEAM_REST_MS = 3 * 60_000;

/** The team's copies that this tab has read. */
const refreshed = new Set<string>();

/** Notes how it went, so that one copy's failure leaves the others alone. */
async function attempt(kind: CopyKind, eventId: string, work: () => Promise<void>): Promise<void> {
  const problem = await work().then(
    () => undefined,
    (error: unknown) => (isOutOfStorage(error) ? ('full' as const) : ('failed' as const)),
  );
  problems.set({ ...problems.get(), [`${kind}:${eventId}`]: problem });
}

const confirm = ({ kind, eventId }: Copy): Promise<void> =>
  amendCopy(kind, eventId, () => ({ savedAt: new Date().toISOString() }));

async function syncPlayed(client: ApolloClient, held: Copy[]): Promise<void> {
  const played = await findPlayedEvents(client);
  for (const { eventId } of held) if (!played.has(eventId)) await dropCopy('player', eventId);
  for (const [eventId, { revision, seats }] of played) {
    const shape = shapeOf('player', seats);
    const copy = held.find((one) => one.eventId === eventId);
    await attempt('player', eventId, async () => {
      if (copy?.isWhole && copy.shape === shape && copy.revision === revision) return confirm(copy);
      const data = await fetchPlayerCopy(client, eventId);
      return data
        ? storeCopy({ kind: 'player', eventId, shape, revision, data })
        : dropCopy('player', eventId);
    });
  }
}

async function syncTaken(client: ApolloClient, eventId: string, copy: Copy | undefined): Promise<void> {
  const access = await findTeamAccess(client, eventId);
  if (!access) {
    setTaken(eventId, false);
    return dropCopy('team', eventId);
  }
  const { revision, rights } = access;
  const shape = shapeOf('team', rights);
  if (copy && copy.shape !== shape) await dropCopy('team', eventId);
  else if (copy?.isWhole && !isRefreshAsked.get()) {
    if (copy.revision === revision) return confirm(copy);
    if (Date.now() - Date.parse(copy.savedAt) < TEAM_REST_MS && refreshed.has(eventId)) return;
  }
  const data = await fetchTeamCopy(client, eventId, rights);
  // It may have been dropped while it was being read.
  if (data && readTaken().includes(eventId))
    await storeCopy({ kind: 'team', eventId, shape, revision, data });
  refreshed.add(eventId);
}

/** Brings each copy in line with what the server now lets its owner read. */
export async function syncCopies(client: ApolloClient): Promise<void> {
  const held = await loadCopies();
  const ofTeam = held.filter(({ kind }) => kind === 'team');
  for (const { eventId } of ofTeam) if (!readTaken().includes(eventId)) await dropCopy('team', eventId);
  for (const eventId of readTaken()) {
    const copy = ofTeam.find((one) => one.eventId === eventId);
    await attempt('team', eventId, () => syncTaken(client, eventId, copy));
  }
  await syncPlayed(
    client,
    held.filter(({ kind }) => kind === 'player'),
  );
  await startFromThisRelease();
}
