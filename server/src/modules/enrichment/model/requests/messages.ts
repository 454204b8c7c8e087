import { z } from 'zod';
import { newId } from '../../../../kernel/rows.js';
import type { TemplateType } from '../../../communications/index.js';
import { TEMPLATE_TYPES } from '../../game/fields.js';
import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import { type ModelRequest, request, text } from './request.js';

const SEND_BEFORE_DAYS: Record<TemplateType, number | null> = {
  INVITATION: 60,
  WELCOME: 30,
  PRACTICAL: 7,
  REMINDER: 2,
  THANKS: -1,
  OTHER: null,
};

const message = z.object({ title: text('L’objet'), content: text('Le message') });

export function askMessages({ types, hasReminder }: StepOf<'MESSAGES'>): ModelRequest {
  return request({
    variables: { messages: types.map((type) => `- ${TEMPLATE_TYPES[type]}`).join('\n') },
    units: types.length,
    schema: z.object({
      messages: z.object(
        Object.fromEntries(types.map((type) => [type, message.describe(TEMPLATE_TYPES[type])])),
      ),
      lastWord: text('Une ou deux phrases à envoyer la veille du jeu'),
    }),
    read({ messages, lastWord }, reader) {
      const drafts = types.map((type): Draft => ({
        kind: 'TEMPLATE',
        key: newId(),
        values: {
          type,
          title: reader.line(messages[type]?.title ?? ''),
          content: reader.plain(messages[type]?.content ?? ''),
          sendBeforeDays: SEND_BEFORE_DAYS[type],
          audiences: ['PARTICIPANTS'],
        },
      }));
      if (hasReminder)
        drafts.push({
          kind: 'REMINDER',
          key: newId(),
          values: { message: reader.plain(lastWord), daysBefore: 1 },
        });
      return drafts;
    },
  });
}
