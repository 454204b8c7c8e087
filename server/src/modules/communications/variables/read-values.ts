import type { LoadingContext } from '../../../kernel/loaders.js';
import type { Recipient } from '../audience/addressee.js';
import type { Texts } from '../communication.entity.js';
import type { Desk } from '../desk.js';
import { type Values, variablesIn } from './syntax.js';
import { findUsableVariables, type Variable } from './variables.js';

/** A message's own for one person. */
export interface Copy {
  recipient: Recipient;
  values: Values;
}

/** Those that the texts hold and that the viewer may use. No other is ever read. */
export async function findUsedVariables(
  ctx: LoadingContext,
  desk: Desk,
  { subject, content, smsText }: Texts,
): Promise<Variable[]> {
  const used = variablesIn([subject, content, smsText].join('\n'));
  return (await findUsableVariables(ctx, desk)).filter(({ key }) => used.has(key));
}

export async function makeCopies(
  ctx: LoadingContext,
  variables: Variable[],
  recipients: Recipient[],
): Promise<Copy[]> {
  const copies = recipients.map((recipient): Copy => ({ recipient, values: {} }));
  for (const { key, read } of variables) {
    await Promise.all(
      copies.map(async ({ recipient, values }) => {
        values[key] = await read(ctx, recipient);
      }),
    );
  }
  return copies;
}
