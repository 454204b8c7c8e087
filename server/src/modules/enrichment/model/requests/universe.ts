import { z } from 'zod';
import { labelOfText } from '../../game/fields.js';
import type { UniverseBlock } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { type ModelRequest, request, text } from './request.js';

const BLOCKS: Record<UniverseBlock, string> = {
  context: 'où et quand l’on joue, et ce qui réunit les personnages',
  atmosphere: 'le ton du jeu et les émotions recherchées',
  worldbuilding: 'les pouvoirs, les croyances et les usages de ce monde',
  ambiance: 'ce que l’on voit, entend et sent sur place',
};

export function askTitle(): ModelRequest {
  return request({
    schema: z.object({ title: text('Le titre') }),
    read: ({ title }, reader) => [{ kind: 'EVENT', key: 'title', values: { text: reader.line(title) } }],
  });
}

export function askDescription(): ModelRequest {
  return request({
    schema: z.object({ description: text('La présentation') }),
    read: ({ description }, reader) => [
      { kind: 'EVENT', key: 'description', values: { text: reader.markdown(description) } },
    ],
  });
}

export function askUniverse({ blocks }: StepOf<'UNIVERSE'>): ModelRequest {
  return request({
    variables: { blocs: blocks.map((block) => `- ${labelOfText(block)} : ${BLOCKS[block]}`).join('\n') },
    units: blocks.length,
    schema: z.object(Object.fromEntries(blocks.map((block) => [block, text(labelOfText(block))]))),
    read: (reply, reader) =>
      blocks.map((key) => ({ kind: 'UNIVERSE', key, values: { text: reader.story(reply[key] ?? '') } })),
  });
}
