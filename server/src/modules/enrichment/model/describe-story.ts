import { groupBy } from '../../../kernel/group-by.js';
import { RELATIONSHIP_TYPES } from '../../story/index.js';
import { ENTRY_KINDS } from '../game/describe-subject.js';
import { GENDERS, labelOfText } from '../game/fields.js';
import type { Labels } from './labels.js';

/** The lowest ranks are kept first when the model's context cannot hold everything. */
const RANKS = { FOCUS: 0, FRAME: 1, NEAR: 2, ROSTER: 3, BACKGROUND: 4, DETAIL: 5 };

interface Line {
  text: string;
  rank: number;
}

const CUT_NOTE = '(Le reste de l’histoire ne tient pas ici.)';

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

function* linesOf(labels: Labels, focus: ReadonlySet<string>, room: number): Generator<Line> {
  const { game } = labels;
  // In a small context, no one text may crowd out the rest.
  const longest = Math.max(200, Math.floor(room / 12));
  const say = (label: string, text: string | string[] | null, most = longest): string => {
    const joined = [text ?? []].flat().join(' / ');
    return joined && ` ${label}${clip(labels.show(joined).replace(/\s+/g, ' '), Math.min(most, longest))}`;
  };
  const rankOf = (ids: string[], otherwise: number): number =>
    ids.some((id) => focus.has(id)) ? RANKS.NEAR : otherwise;

  for (const [block, { text }] of game.UNIVERSE)
    if (text) yield { rank: RANKS.FRAME, text: `${labelOfText(block)} :${say('', text)}` };

  for (const [id, { description, membersText }] of game.FACTION) {
    const text = `Faction ${labels.named(id)}.${say('', description)}${say('Ses membres savent : ', membersText)}`;
    yield { rank: focus.has(id) ? RANKS.FOCUS : RANKS.FRAME, text };
  }

  const memberships = groupBy([...game.MEMBERSHIP.values()], ({ characterId }) => characterId);
  for (const [id, { gender, description, background, motivations, secrets }] of game.CHARACTER) {
    const factions = (memberships.get(id) ?? []).map(
      ({ factionId, isSecret }) => `${labels.of(factionId)}${isSecret ? ' en secret' : ''}`,
    );
    const traits = [`genre ${GENDERS[gender].toLowerCase()}`, ...factions].join(', ');
    const face = `${labels.named(id)} (${traits}).${say('', description, focus.has(id) ? longest : 200)}`;
    yield { rank: focus.has(id) ? RANKS.FOCUS : RANKS.ROSTER, text: face };
    const depth =
      say('Secrets : ', secrets) + say('Motivations : ', motivations) + say('Histoire : ', background);
    if (depth)
      yield { rank: focus.has(id) ? RANKS.FRAME : RANKS.DETAIL, text: `  ${labels.of(id)} –${depth}` };
  }

  for (const { characterAId, characterBId, type, description, textA, textB } of game.RELATIONSHIP.values()) {
    const pair = `${labels.of(characterAId)} ↔ ${labels.of(characterBId)}`;
    const text = `Relation ${pair} (${RELATIONSHIP_TYPES[type]}).${say('', description ?? textA ?? textB, 250)}`;
    yield { rank: rankOf([characterAId, characterBId], RANKS.DETAIL), text };
  }

  const parts = groupBy([...game.PART.values()], ({ intrigueId }) => intrigueId);
  for (const [id, { importance, description, phases, resolution }] of game.INTRIGUE) {
    const cast = (parts.get(id) ?? []).map(({ characterId }) => characterId);
    const isCentral = importance === 'MAIN' || focus.has(id);
    const plot = isCentral
      ? say('', description) + say('Étapes : ', phases) + say('Résolution : ', resolution)
      : say('', description, 300);
    const who = say('Avec : ', cast.map((one) => labels.of(one)).join(', '), 200);
    const text = `Intrigue ${importance === 'MAIN' ? 'principale ' : ''}${labels.named(id)}.${who}${plot}`;
    yield { rank: isCentral ? RANKS.FRAME : rankOf(cast, RANKS.BACKGROUND), text };
    for (const { characterId, text: part } of parts.get(id) ?? [])
      if (part && (focus.has(id) || focus.has(characterId)))
        yield {
          rank: RANKS.NEAR,
          text: `  ${labels.of(characterId)} lit dans ${labels.of(id)} :${say('', part, 400)}`,
        };
  }

  for (const [id, { kind, title, description }] of game.ENTRY) {
    const text = `${ENTRY_KINDS[kind]} ${labels.of(id) ? labels.named(id) : title}.${say('', description, 300)}`;
    yield { rank: focus.has(id) ? RANKS.FOCUS : RANKS.BACKGROUND, text };
  }

  for (const { day, startTime, title } of game.PHASE.values())
    yield { rank: RANKS.DETAIL, text: `Phase du jour ${day} à ${startTime} : ${title}` };
}

/** The story in at most `room` characters, what touches `focusIds` first. */
export function describeStory(labels: Labels, focusIds: string[], room: number): string {
  const lines = [...linesOf(labels, new Set(focusIds), room)];
  const kept = new Set<Line>();
  let left = room - CUT_NOTE.length;
  for (const line of lines.toSorted((a, b) => a.rank - b.rank)) {
    if (line.text.length >= left) continue;
    left -= line.text.length + 1;
    kept.add(line);
  }
  const texts = lines.filter((line) => kept.has(line)).map(({ text }) => text);
  return [...texts, ...(kept.size < lines.length ? [CUT_NOTE] : [])].join('\n') || 'Rien encore.';
}
