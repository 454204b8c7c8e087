import { CombinedGraphQLErrors, type ApolloClient, type DocumentNode } from '@apollo/client';
import type { SheetBookFragment } from '../../features/sheets/sheet-book.generated';
import { within } from '../../shared/offline/connection';
import {
  RegisteredEventsDocument,
  PlayerCopyDocument,
  TeamAccessDocument,
  TeamCopyDocument,
  UnpublishedSheetDocument,
  type RegisteredEventsQuery,
  type PlayerCopyQuery,
  type TeamAccessQuery,
  type TeamCopyQuery,
  type UnpublishedSheetQuery,
} from './copies.generated';
import type { PlayerData, Role, TeamData } from './shapes';

/** A game may run late, and its players may have no network until they are home. */
const KEPT_AFTER_END_MS = 24 * 3_600_000;

type Rights = { readStory: boolean; readRegistrations: boolean };
type Played = Map<string, { revision: number; seats: string[] }>;

async function ask<Data>(
  client: ApolloClient,
  query: DocumentNode,
  variables: Record<string, unknown>,
): Promise<Data> {
  const { data } = await client.query({ query, variables, fetchPolicy: 'no-cache', context: within(45) });
  return data as Data;
}

/** The games to come or under way in which the viewer or a child of theirs has a registration. */
export async function findPlayedEvents(client: ApolloClient): Promise<Played> {
  const played: Played = new Map();
  for (let page = 1, seen = 0; ; page += 1) {
    const { items, total } = (await ask<RegisteredEventsQuery>(client, RegisteredEventsDocument, { page }))
      .myRegistrations;
    for (const { id, status, event } of items) {
      if (!event || status === 'CANCELLED' || event.displayStatus === 'CANCELLED') continue;
      if (event.endsAt && Date.parse(event.endsAt) + KEPT_AFTER_END_MS < Date.now()) continue;
      played.set(event.id, { revision: event.revision, seats: [...(played.get(event.id)?.seats ?? []), id] });
    }
    seen += items.length;
    if (seen >= total || items.length === 0) return played;
  }
}

export async function fetchPlayerCopy(client: ApolloClient, id: string): Promise<PlayerData | null> {
  const { event } = await ask<PlayerCopyQuery>(client, PlayerCopyDocument, { id });
  if (!event) return null;
  const { myRegistration, childRegistrations, ...rest } = event;
  const seats = [myRegistration ?? [], childRegistrations]
    .flat()
    .filter(({ status }) => status !== 'CANCELLED');
  return { ...rest, seats, ownSeatId: myRegistration?.id };
}

export async function findTeamAccess(
  client: ApolloClient,
  id: string,
): Promise<{ revision: number; rights: Rights } | null> {
  const { event } = await ask<TeamAccessQuery>(client, TeamAccessDocument, { id });
  if (!event) return null;
  const { readStory, readRegistrations } = event.viewerCan;
  return readStory || readRegistrations
    ? { revision: event.revision, rights: { readStory, readRegistrations } }
    : null;
}

async function previewSheet(client: ApolloClient, id: string): Promise<SheetBookFragment | null> {
  try {
    return (await ask<UnpublishedSheetQuery>(client, UnpublishedSheetDocument, { id })).sheetPreview;
  } catch (error) {
    // A sheet that cannot be composed yet must not hold back the others.
    if (CombinedGraphQLErrors.is(error) && error.errors[0]?.extensions?.code === 'INVALID_STATE') return null;
    throw error;
  }
}

export async function fetchTeamCopy(
  client: ApolloClient,
  id: string,
  rights: Rights,
): Promise<TeamData | null> {
  const { event } = await ask<TeamCopyQuery>(client, TeamCopyDocument, { id, ...rights });
  if (!event) return null;
  const { characters = [], ...rest } = event;
  const roles: Role[] = [];
  for (const { assignments, ...character } of characters) {
    const held = assignments?.find(({ sheet }) => sheet?.stage === 'FULL')?.sheet;
    roles.push({
      ...character,
      players: assignments?.map(({ registration }) => registration.user.displayName) ?? [],
      isPublished: Boolean(held),
      sheet: held ?? (await previewSheet(client, character.id)),
    });
  }
  return { ...rest, roles };
}
