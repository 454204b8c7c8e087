import { print } from '@apollo/client/utilities';
import type { SheetBookFragment } from '../../features/sheets/sheet-book.generated';
import type { Copy, CopyKind } from '../../shared/offline/copies';
import {
  PlayerCopyDocument,
  TeamCopyDocument,
  type CopiedSeatFragment,
  type PlayerCopyQuery,
  type TeamCopyQuery,
} from './copies.generated';

/** Raise it when the types below change. A change of query or fragment is seen without it. */
const VERSION = 1;

export type PlayerData = Omit<
  NonNullable<PlayerCopyQuery['event']>,
  'myRegistration' | 'childRegistrations'
> & {
  seats: CopiedSeatFragment[];
  ownSeatId: string | undefined;
};

export interface Role {
  id: string;
  name: string;
  masterNotes: string | null;
  players: string[];
  isPublished: boolean;
  sheet: SheetBookFragment | null;
}

export type TeamData = Omit<NonNullable<TeamCopyQuery['event']>, 'characters'> & { roles: Role[] };

function hash(text: string): number {
  let sum = 0;
  for (const letter of text) sum = (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0;
  return sum;
}

const FORMATS = {
  player: `${VERSION}/${hash(print(PlayerCopyDocument))}/`,
  team: `${VERSION}/${hash(print(TeamCopyDocument))}/`,
};

/** `scope` is what the copy covers: when it changes, the copy is read again. */
export const shapeOf = (kind: CopyKind, scope: object): string => FORMATS[kind] + JSON.stringify(scope);

/** False for what another release stored in another shape. */
export const isReadable = ({ kind, shape }: Copy): boolean => shape.startsWith(FORMATS[kind]);

export const isPlayerCopy = (copy: Copy): copy is Copy<PlayerData> =>
  copy.kind === 'player' && isReadable(copy);

export const isTeamCopy = (copy: Copy): copy is Copy<TeamData> => copy.kind === 'team' && isReadable(copy);
