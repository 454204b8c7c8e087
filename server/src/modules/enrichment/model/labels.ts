import { fold } from '../../../kernel/french.js';
import { FORMS, replaceMarkup } from '../../story/index.js';
import type { Game } from '../game/game.js';

export const PREFIXES = { CHARACTER: 'P', FACTION: 'F', INTRIGUE: 'I', ENTRY: 'L' } as const;
export type Labelled = keyof typeof PREFIXES;

interface Target {
  kind: Labelled;
  id: string;
  name: string;
}

/**
 * The model never sees an id: it knows rows as P1, F1, I1 and L1. These lead only into the game that it was
 * shown, so no reply can point anywhere else.
 */
export class Labels {
  private readonly targets = new Map<string, Target>();
  private readonly labels = new Map<string, string>();

  constructor(readonly game: Game) {
    for (const kind of Object.keys(PREFIXES) as Labelled[]) {
      let count = 0;
      for (const [id, row] of game[kind]) {
        if (kind === 'ENTRY' && game.ENTRY.get(id)?.kind !== 'PLACE') continue;
        const label = `${PREFIXES[kind]}${++count}`;
        this.targets.set(label, { kind, id, name: 'name' in row ? row.name : row.title });
        this.labels.set(id, label);
      }
    }
  }

  find(label: string): Target | undefined {
    return this.targets.get(label);
  }

  findByName(kind: Labelled, name: string): Target | undefined {
    return [...this.targets.values()].find(
      (target) => target.kind === kind && fold(target.name) === fold(name),
    );
  }

  /** Writes « @P1 » for each of « P1 », « @P1 Orme », « @P1 (Orme) » and « Orme (P1) », as models do. */
  normalize(text: string): string {
    let result = text;
    for (const label of new Set(text.match(/\b[PFIL]\d+\b/g))) {
      const name = this.find(label)?.name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      const echoes = String.raw`${name} \(@?${label}\)|(?:@|(?<![\p{L}\d/=#-]))${label}\b(?: \(${name}\)| ${name}(?!\p{L}))?`;
      if (name) result = result.replace(new RegExp(echoes, 'gu'), `@${label}`);
    }
    return result;
  }

  of(id: string): string {
    return this.labels.get(id) ?? '';
  }

  /** « P3 Orme » */
  named(id: string): string {
    return `${this.of(id)} ${this.find(this.of(id))?.name ?? ''}`;
  }

  list(ids: string[]): string {
    return ids.map((id) => `- ${this.named(id)}`).join('\n');
  }

  /** A story text for the model. It names nobody who is not in the game shown. */
  show(text: string): string {
    return replaceMarkup(text, {
      mention: (id) => (this.labels.has(id) ? `@${this.of(id)}` : 'quelqu’un'),
      mark: (forms, id) => {
        if (id === null) return undefined;
        return this.labels.has(id) ? `{${forms.join('|')}@${this.of(id)}}` : forms[FORMS.OPEN];
      },
    });
  }
}
