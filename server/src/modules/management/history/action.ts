import type { Area } from '../../../kernel/viewer.js';
import type { JournalledChanges } from '../../events/index.js';
import type { LedgerKind } from '../../registrations/index.js';
import type { TeamRole } from '../../teams/index.js';

/** What an entry holds, with its ids turned into names. Each action has only some of it. */
export interface Facts {
  person: string;
  /** The name of what it is about, such as a tier or a character. */
  item: string;
  role: TeamRole;
  areas?: Area[] | null;
  count: number;
  registrationId: string | null;
  characterId?: string;
  changed?: JournalledChanges;
  kind: LedgerKind;
  cents: number;
  list: string;
  isTicked: boolean | null;
}

export interface Action {
  /** What a narrowed organizer must hold to read it. */
  area?: Area;
  /** Shown only in one participant's history. */
  isDetail?: boolean;
  /** Nobody chose to do it, whoever's request set it off. */
  isAutomatic?: boolean;
  describe: (facts: Facts) => string;
}
