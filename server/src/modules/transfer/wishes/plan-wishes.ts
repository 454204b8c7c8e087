import { Any, Not } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { fold } from '../../../kernel/french.js';
import { groupBy } from '../../../kernel/group-by.js';
import { LIMITS } from '../../../kernel/limits.js';
import type { GridWarning } from '../../../kernel/ports.js';
import { displayNameOf, User } from '../../accounts/index.js';
import {
  findContradiction,
  findTargets,
  findWishes,
  type HeldWishes,
  revised,
  type Targets,
  wishesOf,
  wishFields,
} from '../../casting/index.js';
import { Registration } from '../../registrations/index.js';
import { GENDERS, nameKey, readWord } from '../characters/words.js';
import { warningAt } from '../text.js';
import { findRepeats, type WishesFile, type WishRow } from './read-wishes.js';

export interface WishesPlan extends Omit<WishesFile, 'rows'> {
  rows: { line: number; name: string; before: HeldWishes; after: HeldWishes }[];
}

type Report = (value: string, cause: string) => [];
type Lookup = (name: string) => string[];

const SEPARATORS = /[,;\n]/;

function itemsOf(cells: string[], separators = SEPARATORS): string[] {
  return cells.flatMap((cell) => cell.split(separators).map((item) => item.trim())).filter(Boolean);
}

/** The ids that bear a name. Its exact spelling comes first, so that « Rose » and « Rosé » stay apart. */
function lookupOf(targets: Targets): Lookup {
  const byKey = groupBy([...targets.values()], ({ name }) => nameKey(name));
  return (name) => {
    const alike = byKey.get(nameKey(name)) ?? [];
    const exact = alike.filter((target) => target.name === name);
    return (exact.length > 0 ? exact : alike).map(({ id }) => id);
  };
}

function readTargets(line: number, names: string[], lookup: Lookup, faults: GridWarning[]): string[] {
  const idOf = (name: string): string => lookup(name)[0] ?? name;
  for (const name of names) {
    const { length } = lookup(name);
    const cause =
      length === 0
        ? 'aucun personnage ni aucune faction ne porte ce nom'
        : 'plusieurs personnages ou factions portent ce nom';
    if (length !== 1) faults.push(warningAt(line, name, cause));
  }
  faults.push(...findRepeats(line, names, idOf));
  return names.map(idOf);
}

function readGenders(cells: string[], report: Report): string[] {
  const words = cells.flatMap((cell) =>
    readWord(GENDERS, cell) ? cell : itemsOf([cell], /[,;\n/]| (?:ou|et) /),
  );
  const genders = words.flatMap((word) =>
    fold(word) === 'tous'
      ? 'OPEN'
      : (readWord(GENDERS, word) ?? report(word, 'écrivez masculin, féminin, non binaire ou tous')),
  );
  return genders.includes('OPEN') ? [] : genders;
}

/** Only what the row fills: an empty cell erases nothing. */
function readChanges({ line, choices, limits }: WishRow, lookup: Lookup, faults: GridWarning[]): object {
  const report: Report = (value, cause) => {
    faults.push(warningAt(line, value, cause));
    return [];
  };
  // A name may hold a comma.
  const refusals = limits.refusals.flatMap((cell) => (lookup(cell).length > 0 ? cell : itemsOf([cell])));
  const fields: [name: string, cells: string[], value: string[]][] = [
    ['choiceIds', choices, readTargets(line, choices, lookup, faults)],
    ['refusalIds', refusals, readTargets(line, refusals, lookup, faults)],
    ['genders', limits.genders, readGenders(limits.genders, report)],
    ['themes', limits.themes, itemsOf(limits.themes)],
    ['friends', limits.friends, itemsOf(limits.friends, /[,;\n]| et /)],
    ['avoided', limits.avoided, itemsOf(limits.avoided, /[,;\n]| et /)],
  ];
  return Object.fromEntries(
    fields.filter(([, cells]) => cells.length > 0).map(([name, , value]) => [name, value]),
  );
}

function personKey(name: string): string {
  return nameKey(name).split(' ').sort().join(' ');
}

async function findRegistrants(ctx: Context, eventId: string): Promise<Map<string, Registration[]>> {
  const live = await ctx.db.findBy(Registration, { eventId, status: Not('CANCELLED') });
  const users = await ctx.db.findBy(User, { id: Any(live.map(({ userId }) => userId)) });
  const keys = new Map(users.map((user) => [user.id, personKey(displayNameOf(user))]));
  return groupBy(live, ({ userId }) => keys.get(userId) ?? '');
}

export async function planWishes(ctx: Context, eventId: string, file: WishesFile): Promise<WishesPlan> {
  const [targets, registrants] = [await findTargets(ctx, eventId), await findRegistrants(ctx, eventId)];
  const stored = new Map((await findWishes(ctx, 'eventId', [eventId])).map((wishes) => [wishes.id, wishes]));
  const lookup = lookupOf(targets);
  const faults = [...file.faults];
  const lines = new Map<string, number>();

  const rows = file.rows.flatMap((row) => {
    const { line, name } = row;
    const refuse = (cause = ''): [] => {
      faults.push(warningAt(line, name, cause.replace(/\.$/, '')));
      return [];
    };
    if (row.choices.length > LIMITS.wishesPerList)
      return refuse(`un joueur est limité à ${LIMITS.wishesPerList} choix`);
    const changes = wishFields.safeParse(readChanges(row, lookup, faults));
    const [registration, namesake] = registrants.get(personKey(name)) ?? [];
    if (!registration) return refuse('aucun inscrit ne porte ce prénom et ce nom');
    if (namesake)
      return refuse(
        'plusieurs inscrits portent ce nom ; retirez cette ligne et saisissez ses vœux à la main',
      );
    const earlier = lines.get(registration.id);
    if (earlier) return refuse(`cette personne figure déjà à la ligne ${earlier}`);
    lines.set(registration.id, line);
    if (changes.error) return refuse(changes.error.issues[0]?.message);
    const before = wishesOf(registration, stored.get(registration.id));
    if (Object.keys(changes.data).length === 0) return { line, name, before, after: before };
    const after = revised(before, changes.data, ctx.now);
    const contradiction = findContradiction(after, targets);
    return contradiction ? refuse(Object.values(contradiction)[0]) : { line, name, before, after };
  });
  return { rows, faults: faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)), warnings: file.warnings };
}
