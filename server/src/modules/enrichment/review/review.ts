import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { quoted } from '../../../kernel/french.js';
import { escapeMarkdown, FORMS, replaceMarkup } from '../../story/index.js';
import { fieldsOf, holdsMarkup, textsOfValue } from '../game/fields.js';
import { type Game, rowOf, withDrafts } from '../game/game.js';
import { hasNamesake, namedBy, requiredBy } from '../game/references.js';
import { nameOfSubject, pick, type Subject, type Values } from '../game/rows.js';
import { draftOf, type Item, KINDS } from '../proposals/item.entity.js';

const GONE = 'Ce qu’il concerne a été supprimé depuis.';

/** A proposal's items beside the story as it stands: what can be accepted or undone, and as what. It does no I/O. */
export class Review {
  private readonly bySubject: Map<string, Item>;
  private everything?: Game;
  private heldIds?: Set<string>;

  /** `usedIds` are the rows that something outside a `Game` hangs on, such as a player or an attachment. */
  constructor(
    readonly game: Game,
    readonly items: Item[],
    private readonly usedIds: ReadonlySet<string>,
  ) {
    this.bySubject = new Map(items.map((item) => [nameOfSubject(item), item]));
  }

  /** The story with every item that is not in it, for their names. */
  get imagined(): Game {
    const isMissing = (item: Item): boolean => item.before === null && !rowOf(this.game, item);
    return (this.everything ??= withDrafts(this.game, this.items.filter(isMissing).map(draftOf)));
  }

  /** The item that adds this row. */
  creatorOf(subject: Subject): Item | undefined {
    const item = this.bySubject.get(nameOfSubject(subject));
    return item?.before === null ? item : undefined;
  }

  requirementsOf(item: Item): Item[] {
    return requiredBy(item.proposed).flatMap((subject) => this.creatorOf(subject) ?? []);
  }

  /** With those of the same state that need them. */
  withDependents(items: Item[]): Item[] {
    const chosen = new Set(items);
    const follows = (item: Item): boolean =>
      this.requirementsOf(item).some((required) => chosen.has(required) && required.state === item.state);
    return this.items.filter((item) => chosen.has(item) || follows(item));
  }

  /** The story's values of the item's fields. */
  currentOf(item: Item): Values | undefined {
    const row = rowOf(this.game, item);
    return row && pick(row, Object.keys(item.proposed));
  }

  conflictKeyOf(item: Item): string | null {
    const current = item.state === 'PENDING' && item.before && this.currentOf(item);
    if (!current || isDeepStrictEqual(current, item.before)) return null;
    return hash('sha256', JSON.stringify(current)).slice(0, 24);
  }

  /** Accepted, and in the story just as it was put there. */
  isUntouched(item: Item): boolean {
    return item.state === 'ACCEPTED' && isDeepStrictEqual(this.currentOf(item), item.applied);
  }

  obstacleOf(item: Item): string | null {
    if (item.state === 'REJECTED') return null;
    return item.state === 'PENDING' ? this.obstacleToAccepting(item) : this.obstacleToUndoing(item);
  }

  /** The item's values, pointing at nothing that `game` lacks: such a character is a plain name. */
  valuesIn(game: Game, item: Item): Values {
    const absent = (id: string | null): ReturnType<Game['CHARACTER']['get']> =>
      id === null || game.CHARACTER.has(id) ? undefined : this.imagined.CHARACTER.get(id);
    const detach = (text: string): string =>
      replaceMarkup(text, {
        mention: (id, label) =>
          game.CHARACTER.has(id) ? undefined : escapeMarkdown(absent(id)?.name ?? '') || label,
        mark: (forms, id) =>
          id === null || game.CHARACTER.has(id) ? undefined : forms[FORMS[absent(id)?.gender ?? 'OPEN']],
      }).trim();
    const values = { ...item.proposed };
    for (const { name } of fieldsOf(item).filter(holdsMarkup)) {
      const value = values[name];
      if (value)
        values[name] = Array.isArray(value) ? textsOfValue(value).map(detach) : detach(value as string);
    }
    if (typeof values.placeId === 'string' && !game.ENTRY.has(values.placeId)) values.placeId = null;
    return values;
  }

  private obstacleToAccepting(item: Item): string | null {
    const exists = rowOf(this.game, item) !== undefined;
    if (exists !== (item.before !== null)) return exists ? 'Il a été ajouté à l’histoire entre-temps.' : GONE;
    const isGone = (subject: Subject): boolean =>
      !rowOf(this.game, subject) && (this.creatorOf(subject)?.state ?? 'ACCEPTED') === 'ACCEPTED';
    if (requiredBy(item.proposed).some(isGone)) return GONE;
    if (this.conflictKeyOf(item)) return 'Le texte actuel a été modifié depuis cette proposition.';
    if (hasNamesake(this.game, item, item.proposed))
      return `Le nom ${quoted(String(item.proposed.name))} est déjà pris.`;
    return null;
  }

  private obstacleToUndoing(item: Item): string | null {
    // A link that was taken out by hand is gone for good. One whose end is in the trash may come back.
    const isUnlinked =
      item.key.includes(':') &&
      item.before === null &&
      requiredBy(item.proposed).every((end) => rowOf(this.game, end));
    if (!rowOf(this.game, item)) return isUnlinked ? null : GONE;
    if (!this.isUntouched(item)) return 'Il a été modifié depuis\u00a0: le retirer effacerait ce travail.';
    if (item.before === null && (this.heldIds ??= this.findHeldIds()).has(item.key))
      return 'Il sert ailleurs dans le jeu\u00a0: supprimez-le à la main si vous n’en voulez plus.';
    return null;
  }

  /** The rows that are pointed at by something which undoing could not take back. */
  private findHeldIds(): Set<string> {
    const held = new Set(this.usedIds);
    for (const kind of KINDS) {
      for (const [key, row] of this.game[kind]) {
        const item = this.bySubject.get(nameOfSubject({ kind, key }));
        const ours = item && this.isUntouched(item) ? item.proposed : {};
        const others = pick(
          row,
          Object.keys(row).filter((name) => !(name in ours)),
        );
        for (const subject of requiredBy(others)) held.add(subject.key);
        for (const id of namedBy({ kind, key }, others)) held.add(id);
      }
    }
    return held;
  }
}
