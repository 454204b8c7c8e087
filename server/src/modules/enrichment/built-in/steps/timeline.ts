import { fold } from '../../../../kernel/french.js';
import { escapeMarkdown, MENTION, phaseStart } from '../../../story/index.js';
import { type Draft, linkKey } from '../../game/rows.js';
import type { Desk } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { bullets, isFrom, paragraphs, sentences } from '../engine/grammar.js';
import { entriesOf } from '../engine/read-game.js';
import { Titles } from '../engine/titles.js';
import { OWN_SCENES } from '../texts/own-story.js';
import { FIXED_PHASES, FREE_PLAY } from '../texts/phases.js';
import { ANY_STORY_SCENES, SCENES } from '../texts/scenes.js';
import { scheduleOf, type Span } from './schedule.js';

type Entry = ReturnType<typeof entriesOf>[number];

const MIDDLE_SCENES = [...ANY_STORY_SCENES, ...Object.values(OWN_SCENES)];

/** Deals `items` over `slots` in order, from the first slot to the last. */
function spread<Item>(items: Item[], slots: Span[], span: Span): Item[] {
  const last = Math.max(1, items.length - 1);
  return items.filter((_item, index) => slots[Math.round((index * (slots.length - 1)) / last)] === span);
}

/** The first of `places` that the text names. */
function placeIn(text: string, places: Entry[]): string | undefined {
  const folded = fold(text);
  return places
    .map(({ id, title }) => ({ id, at: folded.indexOf(fold(title).replace(/^(?:les?|la|l) /, '')) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)[0]?.id;
}

export function writeTimeline(desk: Desk): Draft[] {
  const { game, genre, newId, say } = desk;
  const [places, keyEvents] = [entriesOf(game, 'PLACE'), entriesOf(game, 'KEY_EVENT')];
  const finale =
    keyEvents.find(({ title }) => title === SCENES.vote[0] || title === OWN_SCENES.finale[0]) ??
    keyEvents
      .slice(1)
      .findLast(({ description }) => !MIDDLE_SCENES.some(([, text]) => isFrom(description, text)));
  const scenes = keyEvents.filter((scene) => scene !== finale);
  const spans = scheduleOf(game.facts, scenes.length);
  const plays = spans.filter(({ use }) => use === 'PLAY');
  const hallId = (places.find(({ title }) => title === genre.places.hall[0]) ?? places[0])?.id ?? null;
  const sides = [...game.INTRIGUE.values()].filter(({ importance }) => importance !== 'MAIN');
  const mainIds = [...game.CHARACTER].filter(([, { importance }]) => importance === 'MAIN').map(([id]) => id);
  const titles = new Titles([...game.PHASE.values()].map(({ title }) => title));
  const cite = (rows: { title: string }[]): string =>
    rows.map(({ title }) => say('« <title> »', { title: escapeMarkdown(title) })).join(', ');
  let freeCount = 0;

  return spans.flatMap((span): Draft[] => {
    const held = span.use === 'CLIMAX' && finale ? [finale] : spread(scenes, plays, span);
    const fixed = span.use === 'PLAY' ? undefined : FIXED_PHASES[span.use];
    const [title, text] = fixed?.texts ?? (held.length > 0 ? ['', ''] : nth(FREE_PLAY, freeCount++));
    const told = held.map((scene) => scene.description ?? '').join('\n');
    const twists = spread(entriesOf(game, 'TWIST'), plays.slice(Math.floor(plays.length / 2)), span);
    const watched = spread(sides, plays, span);
    const { day, startTime } = phaseStart(span.start);
    const name = held[0]?.title ?? say(title);
    const description = paragraphs(
      held.length > 1
        ? bullets(held.map((scene) => sentences(`**${escapeMarkdown(scene.title)}.**`, scene.description)))
        : told || say(text || 'Jouez cet événement clé, puis laissez les joueurs en tirer les conséquences.'),
      watched.length > 0 && say('À relancer si rien ne bouge : <list>.', { list: cite(watched) }),
      twists.length > 0 && say('En réserve : <list>.', { list: cite(twists) }),
    );
    const key = newId();
    const mentioned = [...told.matchAll(MENTION)].flatMap(([, , id]) =>
      id && game.CHARACTER.has(id) ? [id] : [],
    );
    const isOpening = span === plays[0];
    const present = new Set([...mentioned, ...(span.use === 'CLIMAX' || isOpening ? mainIds : [])]);
    const isGathering = span.use !== 'PLAY' && span.use !== 'NIGHT' && span.use !== 'PREPARATION';
    return [
      {
        kind: 'PHASE',
        key,
        values: {
          title: titles.claim([name, `${name}, jour ${day}`]),
          type: fixed?.type ?? 'GAMEPLAY',
          description,
          day,
          startTime,
          durationMinutes: span.end - span.start,
          placeId: placeIn(told, places) ?? (isGathering || isOpening ? hallId : null),
        },
      },
      ...[...present].map((characterId): Draft => ({
        kind: 'APPEARANCE',
        key: linkKey(key, characterId),
        values: { phaseId: key, characterId },
      })),
    ];
  });
}
