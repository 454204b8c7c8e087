import type { Draft, Rows } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { isFrom, paragraphs, phraseOf, sentences } from '../engine/grammar.js';
import { Titles } from '../engine/titles.js';
import type { Camp } from '../genres/genre.js';
import { SPARE_CAMPS } from '../genres/spare-camps.js';
import { type Aim, AIMS, OPEN_AIMS, ORDERS, REPUTATIONS } from '../texts/aims.js';
import { OWN_ASSETS, OWN_GOALS, OWN_ORDERS } from '../texts/own-story.js';
import { extend } from './extend.js';

export function campOf({ genre }: Desk, faction: Rows['FACTION'] | undefined): Camp | undefined {
  return [...genre.camps, ...SPARE_CAMPS].find(
    ({ name, description }) => name === faction?.name || isFrom(faction?.description, description),
  );
}

export function writeFactions(desk: Desk, { ids }: StepOf<'FACTIONS'>): Draft[] {
  const { game, genre, dice, depth, say } = desk;
  const present = [...game.FACTION.values()];
  const names = new Titles(present.map(({ name }) => name));
  const open = genre.camps.filter(({ aim }) => aim !== 'BETRAY');
  // Those who hold power come first, so that the others have someone to oppose.
  const camps = [...open.slice(0, 1), ...dice.shuffle(open.slice(1))];
  const total = present.length + ids.length;
  const secretRank = depth > 0 && total >= 6 - depth ? total - 1 : camps.length;
  camps.splice(secretRank, 0, ...genre.camps.filter(({ aim }) => aim === 'BETRAY'));
  const used = new Set(present.map((faction) => campOf(desk, faction)));
  const free = [...[...camps, ...SPARE_CAMPS].filter((camp) => !used.has(camp)), ...SPARE_CAMPS];
  return ids.map((key, index) => {
    const { name, description, aim } = nth(free, index);
    const isPublic = aim !== 'BETRAY';
    return {
      kind: 'FACTION',
      key,
      values: {
        name: names.claim([name]),
        description: say(sentences(description, isPublic && desk.hasCrisis && AIMS[aim].claim)),
        membersText: null,
        isPublic,
      },
    };
  });
}

export function factionDescription(desk: Desk, faction: Rows['FACTION']): string {
  const camp = campOf(desk, faction);
  return desk.say(
    sentences(camp?.description, desk.dice.pick(REPUTATIONS), desk.hasCrisis && camp && AIMS[camp.aim].claim),
  );
}

/** The team's own factions take the aims that are left. */
function aimsOf(desk: Desk): Map<string, Aim> {
  const known = [...desk.game.FACTION].map(([id, faction]) => [id, campOf(desk, faction)?.aim] as const);
  const left = [...OPEN_AIMS.filter((aim) => !known.some(([, one]) => one === aim)), ...OPEN_AIMS];
  let next = 0;
  return new Map(known.map(([id, aim]) => [id, aim ?? nth(left, next++)]));
}

export function membersText(desk: Desk, id: string): string {
  const { game, dice, depth, say, suits } = desk;
  const aims = aimsOf(desk);
  const [row, aimName] = [game.FACTION.get(id), aims.get(id) ?? 'KEEP'];
  const [aim, camp] = [AIMS[aimName], campOf(desk, row)];
  const others = [...game.FACTION].filter(([otherId, { isPublic }]) => otherId !== id && isPublic);
  const [rival, partner] = others
    .map(([otherId, { name }]) => ({ camp: phraseOf(name, 'la faction'), aim: aims.get(otherId) ?? 'KEEP' }))
    .sort((a, b) => Number(b.aim === aim.opposite) - Number(a.aim === aim.opposite));
  const slots = { rival: rival?.camp, partner: partner?.camp };
  if (!desk.hasCrisis) {
    const orders = OWN_ORDERS.map((order) => `**Pour commencer.** ${order}`);
    if (row?.membersText && !isFrom(row.membersText, OWN_GOALS[aimName]))
      return extend(desk, row.membersText, orders);
    const text = paragraphs(
      `**Votre but.** ${OWN_GOALS[aimName]}`,
      rival &&
        sentences(
          '**Les autres.** Méfiez-vous de <rival>.',
          partner && 'Cherchez plutôt un accord avec <partner>.',
        ),
      `**Votre atout.** ${dice.pick(OWN_ASSETS)}`,
      dice.pick(orders),
    );
    return say(text, slots);
  }
  const text = paragraphs(
    `**Votre but.** ${camp && suits([camp.goal]) ? camp.goal : aim.goal}`,
    rival &&
      sentences(
        `**Les autres.** Méfiez-vous de <rival>, dont le projet est ${AIMS[rival.aim].project}.`,
        partner &&
          `Une alliance est possible avec <partner> le temps des recherches, mais pas au-delà : il est question dans ce camp ${AIMS[partner.aim].project}.`,
      ),
    `**Votre atout.** ${aim.asset}`,
    depth > 0 && `**Votre point faible.** ${aim.weakness}`,
    `**Pour commencer.** ${dice.pick(ORDERS)}`,
  );
  return say(text, slots);
}

export function writeFactionGoals(desk: Desk, { ids }: StepOf<'FACTION_GOALS'>): Draft[] {
  return ids.map((key) => ({ kind: 'FACTION', key, values: { membersText: membersText(desk, key) } }));
}
