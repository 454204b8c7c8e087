import { readsAllUsers, satisfies, type TeamRule } from '../../kernel/access.js';
import { scopeOfEventId } from '../../kernel/module.js';
import type { Viewer } from '../../kernel/viewer.js';

/** The data that a segment or a variable draws on, with the rule of the fields that show it. */
const DATA = {
  STORY: { rule: 'GAME_MASTER', name: 'à l’histoire' },
  PARTICIPANTS: { rule: 'ORGANIZER', name: 'aux dossiers des participants' },
  MONEY: { rule: 'ORGANIZER', name: 'aux paiements' },
} as const satisfies Record<string, { rule: TeamRule; name: string }>;

export type DataArea = keyof typeof DATA;

export function mayRead(viewer: Viewer | null, eventId: string | null, area: DataArea | undefined): boolean {
  return !area || satisfies(viewer, { requires: [DATA[area].rule], area }, scopeOfEventId({ eventId }));
}

/** It follows « demande ». */
export function accessTo(area: DataArea): string {
  return `l’accès ${DATA[area].name}`;
}

function organizes(viewer: Viewer | null, eventId: string | null, permission?: string): boolean {
  return satisfies(
    viewer,
    { requires: ['ORGANIZER'], area: 'MESSAGES', permission },
    scopeOfEventId({ eventId }),
  );
}

export function mayManage(viewer: Viewer | null, eventId: string | null): boolean {
  return organizes(viewer, eventId);
}

export function maySend(viewer: Viewer | null, eventId: string | null): boolean {
  return organizes(viewer, eventId, 'communications.send');
}

/** A team knows its people. The platform's audiences are a list of accounts. */
export function mayReadNames(viewer: Viewer | null, eventId: string | null): boolean {
  return eventId !== null || readsAllUsers(viewer);
}
