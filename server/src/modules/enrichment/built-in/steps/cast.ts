import { type Draft, linkKey } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { nth } from '../engine/dice.js';
import { campOf } from './factions.js';
import { namer } from './names.js';
import { portraitist } from './portraits.js';

export function writeCast(desk: Desk, { ids, mainCount, nonPlayerIds }: StepOf<'CAST'>): Draft[] {
  const { game, dice } = desk;
  const [nameFor, { drawTrade, describe, dress }] = [namer(desk), portraitist(desk)];
  const memberships = [...game.MEMBERSHIP.values()].filter(({ isSecret }) => !isSecret);
  const factions = [...game.FACTION]
    .map(([id, faction]) => ({
      id,
      isPublic: faction.isPublic,
      camp: campOf(desk, faction),
      size: memberships.filter(({ factionId }) => factionId === id).length,
    }))
    .filter(({ isPublic, size }) => isPublic || size > 0);
  const genders = ids.flatMap(() => dice.shuffle(['FEMALE', 'MALE'] as const));

  return ids.flatMap((key, index): Draft[] => {
    const faction = factions.length > 0 ? dice.cheapest(factions, ({ size }) => size) : undefined;
    const [gender, trade] = [nth(genders, index), drawTrade(faction?.camp)];
    const character: Draft = {
      kind: 'CHARACTER',
      key,
      values: {
        name: nameFor(gender),
        gender,
        importance: index < mainCount ? 'MAIN' : 'SECONDARY',
        kind: nonPlayerIds?.includes(key) ? 'NON_PLAYER' : 'PLAYER',
        isPublic: false,
        description: describe(trade),
        costume: dress(trade),
        background: null,
        motivations: [],
        secrets: [],
      },
    };
    if (!faction) return [character];
    faction.size++;
    const values = { factionId: faction.id, characterId: key, isSecret: false };
    return [character, { kind: 'MEMBERSHIP', key: linkKey(faction.id, key), values }];
  });
}
