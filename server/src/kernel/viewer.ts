export const ROLES = ['PLAYER', 'ORGANIZER', 'ADMIN', 'SUPERADMIN'] as const;
export type Role = (typeof ROLES)[number];

export const AREAS = ['STORY', 'PARTICIPANTS', 'HEALTH', 'MONEY', 'MESSAGES'] as const;
export type Area = (typeof AREAS)[number];

/** A row of the `event_standing` view. One person can have several in the same event. */
export interface Standing {
  /** A REGISTRANT is pending or waiting; a FORMER_REGISTRANT cancelled; a GUARDIAN's child is registered. */
  kind:
    | 'OWNER'
    | 'ORGANIZER'
    | 'GAME_MASTER'
    | 'PARTICIPANT'
    | 'REGISTRANT'
    | 'INVITEE'
    | 'GUARDIAN'
    | 'FORMER_REGISTRANT';
  /** Set for a narrowed organizer. */
  areas: Area[] | null;
}

/** Who a request claims to be. API tokens, commands and the demo act with no session. */
export interface Identity {
  userId: string;
  sessionId: string | null;
  apiToken?: { canWrite: boolean };
}

/** All that access decisions rest on, read from the database for each request. */
export interface Viewer {
  id: string;
  roles: ReadonlySet<Role>;
  permissions: ReadonlySet<string>;
  /** The children whose guardian they are. */
  wardIds: readonly string[];
  /** False during maintenance. Read with the rest, to spare each request a statement. */
  isSiteOpen: boolean;
  standingsByEvent: ReadonlyMap<string, readonly Standing[]>;
}
