import { z } from 'zod';
import { newId } from '../../../../kernel/rows.js';
import { type Importance, RELATIONSHIP_TYPES } from '../../../story/index.js';
import { type Draft, linkKey } from '../../game/rows.js';
import { pairOf } from '../../plan/needs.js';
import type { StepOf } from '../../plan/step.js';
import type { Labels } from '../labels.js';
import type { ReplyReader } from '../reply-reader.js';
import { type ModelRequest, oneOf, request, text, texts } from './request.js';

const relationship = z.object({
  characterA: text('P1…'),
  characterB: text('P1…'),
  type: oneOf(RELATIONSHIP_TYPES),
  isSecret: z.boolean().describe('Si les autres l’ignorent'),
  description: text('En une phrase, pour l’équipe'),
  textA: text('Ce que lit le joueur de characterA, en 45 mots au plus'),
  textB: text('Ce que lit le joueur de characterB, en 45 mots au plus'),
});

const part = z.object({ character: text('P1…'), text: text('Ce que lit son joueur, en 70 mots au plus') });

const intrigue = z.object({
  title: text('Le titre'),
  description: text('Ce qui s’est réellement passé, pour l’équipe, en 90 mots au plus'),
  phases: texts('Ses étapes pendant le jeu : trois ou quatre phrases'),
  resolution: text('Ses dénouements possibles, en 60 mots au plus'),
  parts: z.array(part),
});

function readPart(intrigueId: string, given: z.output<typeof part>, reader: ReplyReader): Draft {
  const characterId = reader.id('CHARACTER', given.character);
  const values = { intrigueId, characterId, text: reader.story(given.text) };
  return { kind: 'PART', key: linkKey(intrigueId, characterId), values };
}

function readIntrigue(
  given: z.output<typeof intrigue>,
  importance: Importance,
  reader: ReplyReader,
): Draft[] {
  const key = newId();
  if (given.parts.length === 0) reader.faults.add('Une intrigue n’a aucun personnage.');
  const values = {
    importance,
    title: reader.line(given.title),
    description: reader.story(given.description),
    phases: reader.stories(given.phases),
    resolution: reader.story(given.resolution),
  };
  return [{ kind: 'INTRIGUE', key, values }, ...given.parts.map((one) => readPart(key, one, reader))];
}

export function askRelationships({ ids, count }: StepOf<'RELATIONSHIPS'>, labels: Labels): ModelRequest {
  return request({
    variables: { personnages: labels.list(ids), nombre: String(count) },
    units: count,
    focusIds: ids,
    schema: z.object({ relationships: z.array(relationship) }),
    read({ relationships }, reader) {
      const tied = new Set([...labels.game.RELATIONSHIP.values()].map(pairOf));
      return relationships.flatMap(({ type, isSecret, ...given }) => {
        const characterAId = reader.id('CHARACTER', given.characterA);
        const characterBId = reader.id('CHARACTER', given.characterB);
        if (characterAId && characterAId === characterBId)
          reader.faults.add(`${labels.of(characterAId)} est en relation avec lui-même.`);
        const pair = pairOf({ characterAId, characterBId });
        if (tied.has(pair)) return [];
        tied.add(pair);
        return {
          kind: 'RELATIONSHIP',
          key: newId(),
          values: {
            ...{ characterAId, characterBId, type, isSecret },
            description: reader.story(given.description),
            textA: reader.story(given.textA),
            textB: reader.story(given.textB),
          },
        };
      });
    },
  });
}

export function askMainIntrigue({ ids }: StepOf<'MAIN_INTRIGUE'>, labels: Labels): ModelRequest {
  return request({
    variables: { personnages: labels.list(ids) },
    units: ids.length,
    focusIds: ids,
    schema: intrigue,
    read: (reply, reader) => readIntrigue(reply, 'MAIN', reader),
  });
}

export function askIntrigues({ ids, count }: StepOf<'INTRIGUES'>, labels: Labels): ModelRequest {
  const joining = z.array(part.extend({ intrigue: text('I1…') }));
  return request({
    variables: { personnages: labels.list(ids), nombre: String(count) },
    units: ids.length,
    focusIds: ids,
    schema: z.object({
      intrigues: z.array(intrigue).describe('Les nouvelles intrigues'),
      joining: joining.describe('Les personnages qui entrent dans une intrigue existante'),
    }),
    read: (reply, reader) => [
      ...reply.intrigues.flatMap((one) => readIntrigue(one, 'SECONDARY', reader)),
      ...reply.joining.map((one) => readPart(reader.id('INTRIGUE', one.intrigue), one, reader)),
    ],
  });
}
