import { z } from 'zod';
import type { Context } from '../../../kernel/context.js';
import { parseInput, requiredLine, requiredText } from '../../../kernel/validation.js';
import { readCommunicationSettings } from '../../settings/index.js';
import type { Texts } from '../communication.entity.js';
import type { Desk } from '../desk.js';
import { findVariableProblems, refuseProblems } from '../variables/check-variables.js';

const written = z.object({ subject: requiredLine('Le sujet'), content: requiredText('Le message') });

/** By field, what its author must mend before it leaves. */
export async function findProblems(
  ctx: Context,
  desk: Desk,
  { subject, content, smsText }: Texts,
): Promise<Record<string, string>> {
  const problems = await findVariableProblems(ctx, desk, { subject, content, smsText });
  if (smsText !== null && !(await readCommunicationSettings(ctx, desk?.id ?? null)).smsNotifications)
    problems.smsText = 'Les SMS sont désactivés dans les paramètres des communications.';
  return problems;
}

export async function requireSendable(ctx: Context, desk: Desk, texts: Texts): Promise<void> {
  parseInput(written, texts);
  refuseProblems(await findProblems(ctx, desk, texts));
}
