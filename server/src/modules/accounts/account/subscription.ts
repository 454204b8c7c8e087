import type { Config } from '../../../kernel/config.js';
import type { Context } from '../../../kernel/context.js';
import { readSigned, sign } from '../../../kernel/secrets.js';
import { User } from '../users/user.entity.js';

const PURPOSE = 'unsubscribe';

/** It never expires: an old mail must still unsubscribe. */
export function unsubscribeUrlOf(config: Config, userId: string): string {
  return `${config.publicUrl}/unsubscribe/${sign(config, PURPOSE, userId)}`;
}

async function findHolder(ctx: Context, token: string): Promise<User | null> {
  const id = readSigned(ctx.config, PURPOSE, token);
  const user = id ? await ctx.db.findOneBy(User, { id }) : null;
  return user?.status === 'ERASED' ? null : user;
}

/** To announcements. Null for a token that names nobody. */
export async function readSubscription(ctx: Context, token: string): Promise<boolean | null> {
  const holder = await findHolder(ctx, token);
  return holder && !holder.mutedMailTopics.includes('ANNOUNCEMENTS');
}

/** Also for the records that a team made with the same address. Returns what `readSubscription` now would. */
export async function setSubscription(
  ctx: Context,
  token: string,
  isSubscribed: boolean,
): Promise<boolean | null> {
  const holder = await findHolder(ctx, token);
  if (!holder) return null;
  await ctx.db.query(
    `UPDATE users SET muted_mail_topics = array_remove(muted_mail_topics, 'ANNOUNCEMENTS') || $2::text[]
     WHERE id = $1 OR unclaimed_event_id = $3 AND contact_email = $4`,
    [holder.id, isSubscribed ? [] : ['ANNOUNCEMENTS'], holder.unclaimedEventId, holder.contactEmail],
  );
  return isSubscribed;
}
