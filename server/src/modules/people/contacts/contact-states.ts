import type { Context } from '../../../kernel/context.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { rowLoader } from '../../../kernel/loaders.js';
import type { RequestContext } from '../../../kernel/request-context.js';

export const ContactStateEnum = graphqlEnum('ContactState', [
  'NONE',
  'REQUEST_SENT',
  'REQUEST_RECEIVED',
  'CONTACT',
  'BLOCKED',
]);
export type ContactState = keyof typeof ContactStateEnum;

function statesWith(ctx: Context, otherIds: string[]): Promise<{ other_id: string; state: ContactState }[]> {
  return ctx.db.query(
    'SELECT other_id, state FROM contact_states WHERE user_id = $1 AND other_id = ANY($2)',
    [ctx.requireViewer().id, otherIds],
  );
}

const loadState = rowLoader(statesWith, (row) => row.other_id);

export async function findContactState(ctx: Context, otherId: string): Promise<ContactState> {
  return (await statesWith(ctx, [otherId]))[0]?.state ?? 'NONE';
}

export async function loadContactState(ctx: RequestContext, otherId: string): Promise<ContactState> {
  return (ctx.viewer && (await loadState(ctx, otherId))?.state) ?? 'NONE';
}
