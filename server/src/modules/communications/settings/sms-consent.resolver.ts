import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { RequestContext } from '../../../kernel/request-context.js';
import { Account, loadUser, lockUser, ownAccount, User } from '../../accounts/index.js';
import { Profile } from '../../people/index.js';

/** Theirs, and those of the children who are reached on their phone. */
async function dropWaitingSms(tx: Transaction, userId: string): Promise<void> {
  await tx.db.query(
    `WITH dropped AS (
       DELETE FROM sms_messages WHERE status = 'QUEUED' AND (attempts = 0 OR failure IS NOT NULL)
         AND user_id IN (SELECT id FROM users WHERE id = $1 OR guardian_id = $1 AND email IS NULL)
       RETURNING id)
     UPDATE communication_recipients SET sms_id = NULL, sms_skip = 'NO_CONSENT' WHERE sms_id IN (SELECT id FROM dropped)`,
    [userId],
  );
}

/** Giving it again keeps its first date. */
async function setSmsConsent(tx: Transaction, isGiven: boolean): Promise<void> {
  const { id, smsConsentAt } = await lockUser(tx, tx.requireViewer().id);
  if (isGiven && !(await tx.db.findOneBy(Profile, { userId: id }))?.phone)
    throw new Refusal('INVALID_STATE', 'Ajoutez d’abord un numéro de téléphone à votre profil.');
  await tx.db.update(User, id, { smsConsentAt: isGiven ? (smsConsentAt ?? tx.now) : null });
  if (!isGiven) await dropWaitingSms(tx, id);
}

@Resolver(() => Account)
export class SmsConsentResolver {
  @Mutation(() => Account)
  async setSmsConsent(
    @Ctx() ctx: RequestContext,
    @Arg('isGiven', () => Boolean) isGiven: boolean,
  ): Promise<Account> {
    await ctx.transaction((tx) => setSmsConsent(tx, isGiven));
    return ownAccount(ctx);
  }

  @FieldResolver(() => Boolean)
  async acceptsSms(@Root() { id }: Account, @Ctx() ctx: RequestContext): Promise<boolean> {
    return (await loadUser(ctx, id))?.smsConsentAt != null;
  }

  @FieldResolver(() => Boolean)
  isSmsAvailable(@Ctx() ctx: RequestContext): boolean {
    return ctx.services.sms !== null;
  }
}
