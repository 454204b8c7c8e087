import { z } from 'zod';
import { newId } from '../../../../kernel/rows.js';
import { PHASE_TYPES, phaseStart, type StoryEntryKind } from '../../../story/index.js';

import { type Draft, linkKey } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Labels } from '../labels.js';
import type { ReplyReader } from '../reply-reader.js';
import { type ModelRequest, oneOf, request, text, texts } from './request.js';

const entry = z.object({ title: text('Le titre'), description: text('En une à trois phrases') });

function readEntries(
  kind: StoryEntryKind,
  rows: (z.output<typeof entry> & { significance?: string })[],
  reader: ReplyReader,
): Draft[] {
  if (rows.length === 0 && (kind === 'KEY_EVENT' || kind === 'PLACE'))
    reader.faults.add('La liste est vide.');
  return rows.map(({ title, description, significance }) => ({
    kind: 'ENTRY',
    key: newId(),
    values: {
      kind,
      title: reader.line(title),
      description: reader.story(description),
      significance: significance ? reader.story(significance) : null,
    },
  }));
}

export function askKeyEvents({ count }: StepOf<'KEY_EVENTS'>): ModelRequest {
  return request({
    variables: { nombre: String(count) },
    units: count,
    schema: z.object({ keyEvents: z.array(entry), twists: z.array(entry) }),
    read: ({ keyEvents, twists }, reader) => [
      ...readEntries('KEY_EVENT', keyEvents, reader),
      ...readEntries('TWIST', twists, reader),
    ],
  });
}

export function askPlaces({ count }: StepOf<'PLACES'>): ModelRequest {
  return request({
    variables: { nombre: String(count) },
    units: count,
    schema: z.object({
      places: z.array(entry.extend({ significance: text('Ce qui s’y joue') })),
      equipment: z.array(entry),
      requirements: z.array(entry),
    }),
    read: ({ places, equipment, requirements }, reader) => [
      ...readEntries('PLACE', places, reader),
      ...readEntries('EQUIPMENT', equipment, reader),
      ...readEntries('REQUIREMENT', requirements, reader),
    ],
  });
}

/** Where each phase ends, in minutes from the start. Models add badly, so their durations count as shares. */
function fittedEnds(durations: number[], total: number): number[] {
  const shares = durations.map((minutes) => Math.min(total, Math.max(1, minutes)));
  const sum = shares.reduce((a, b) => a + b, 0);
  const grain = total >= 20 * shares.length ? 5 : 1;
  let [elapsed, end] = [0, 0];
  return shares.map((share, index) => {
    elapsed += share;
    const latest = total - grain * (shares.length - 1 - index);
    end = Math.min(latest, Math.max(end + grain, grain * Math.round((elapsed * total) / sum / grain)));
    return end;
  });
}

export function askTimeline(labels: Labels, mostPhases: number): ModelRequest {
  const { startMinute, durationHours } = labels.game.facts;
  const count = Math.min(mostPhases, 6 + Math.ceil(durationHours / 2));
  const phase = entry.extend({
    type: oneOf(PHASE_TYPES),
    durationMinutes: z.number(),
    place: z.string().nullable().describe('L1…, ou null'),
    characters: texts('Les personnages indispensables à cette scène : P1…'),
  });
  return request({
    variables: {
      debut: phaseStart(startMinute).startTime,
      duree: `${durationHours * 60} minutes`,
      nombre: String(count),
    },
    units: count,
    focusIds: [...labels.game.ENTRY]
      .filter(([, { kind }]) => kind === 'PLACE' || kind === 'KEY_EVENT')
      .map(([id]) => id),
    schema: z.object({ timeline: z.array(phase).describe('Dans l’ordre') }),
    read({ timeline }, reader) {
      if (timeline.length === 0) reader.faults.add('La liste est vide.');
      const ends = fittedEnds(
        timeline.map(({ durationMinutes }) => durationMinutes),
        durationHours * 60,
      );
      return timeline.flatMap((given, index): Draft[] => {
        const [phaseId, start, end] = [newId(), ends[index - 1] ?? 0, ends[index] ?? 0];
        const values = {
          ...phaseStart(startMinute + start),
          durationMinutes: end - start,
          type: given.type,
          title: reader.line(given.title),
          description: reader.story(given.description),
          placeId: reader.optionalId('ENTRY', given.place),
        };
        const appearances = given.characters
          .flatMap((label) => reader.optionalId('CHARACTER', label) ?? [])
          .map((characterId): Draft => ({
            kind: 'APPEARANCE',
            key: linkKey(phaseId, characterId),
            values: { phaseId, characterId },
          }));
        return [{ kind: 'PHASE', key: phaseId, values }, ...appearances];
      });
    },
  });
}
