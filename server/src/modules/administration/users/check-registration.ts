import { Field, ObjectType } from 'type-graphql';
import { Not } from 'typeorm';
import type { Context } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { typeset } from '../../../kernel/french.js';
import type { User } from '../../accounts/index.js';
import { findVisibleEvent, requireVisibleEvent } from '../../events/index.js';
import {
  awaitsPayment,
  findTiers,
  register,
  Registration,
  RegistrationStatusEnum,
  type Tier,
  tiersOnSale,
} from '../../registrations/index.js';
import { actAs } from '../../roles/index.js';
import { findLiveUser } from './lock-target.js';
import { kindOf } from './managed-user.js';

type Outcome = Registration['status'] | null;

@ObjectType()
export class RegistrationAttempt {
  @Field(() => String, { nullable: true }) tierName!: string | null;
  @Field(() => RegistrationStatusEnum, { nullable: true }) outcome!: Outcome;
  @Field(() => String) explanation!: string;
}

const CLOSED_ACCOUNTS: Partial<Record<User['status'], string>> = {
  PENDING: 'L’adresse du compte n’est pas vérifiée : la connexion est impossible.',
  SUSPENDED: 'Le compte est suspendu.',
  INACTIVE: 'Le compte est désactivé : il suffit de s’y reconnecter.',
};

const OUTCOMES: Partial<Record<Registration['status'], string>> = {
  CONFIRMED: 'Rien ne s’y oppose : une place est libre.',
  PENDING: 'Rien ne s’y oppose : l’inscription serait une candidature.',
  WAITING_LIST: 'Il ne reste plus de place : l’inscription irait en liste d’attente.',
};
const HELD = 'Rien ne s’y oppose : une place serait réservée, le temps de la payer.';

function verdict(explanation: string, outcome: Outcome = null): RegistrationAttempt[] {
  return [{ tierName: null, outcome, explanation: typeset(explanation) }];
}

class Rollback extends Error {
  constructor(readonly registration: Registration) {
    super();
  }
}

/** Runs the real use case and rolls it back, so that no rule is written twice. */
async function attempt(asThem: Context, tier: Tier, childId: string | null): Promise<RegistrationAttempt> {
  const tierName = tier.isDefault ? null : tier.name;
  try {
    return await asThem.transaction(async (tx) => {
      throw new Rollback(await register(tx, tier.eventId, { tierId: tier.id, childId }));
    });
  } catch (error) {
    if (error instanceof Rollback) {
      const { status } = error.registration;
      const explanation = awaitsPayment(error.registration) ? HELD : OUTCOMES[status];
      return { tierName, outcome: status, explanation: typeset(explanation ?? '') };
    }
    if (error instanceof Refusal) return { tierName, outcome: null, explanation: error.message };
    throw error;
  }
}

export async function checkRegistration(
  ctx: Context,
  userId: string,
  eventId: string,
): Promise<RegistrationAttempt[]> {
  const user = await findLiveUser(ctx, userId);
  await requireVisibleEvent(ctx, eventId);
  const existing = await ctx.db.findOneBy(Registration, { userId, eventId, status: Not('CANCELLED') });
  if (existing) return verdict('Cette personne a déjà une inscription.', existing.status);
  if (kindOf(user) === 'UNCLAIMED')
    return verdict('C’est une fiche non réclamée, qui ne peut pas se connecter.');

  const actor = kindOf(user) === 'CHILD' && user.guardianId ? await findLiveUser(ctx, user.guardianId) : user;
  const closure = CLOSED_ACCOUNTS[actor.status];
  if (closure) return verdict(closure);
  const asThem = await actAs(ctx, actor.id);
  if (!(await findVisibleEvent(asThem, eventId)))
    return verdict('L’événement est privé, et cette personne n’y est pas invitée.');

  const attempts: RegistrationAttempt[] = [];
  for (const tier of tiersOnSale(await findTiers(ctx, [eventId]))) {
    attempts.push(await attempt(asThem, tier, actor === user ? null : userId));
  }
  return attempts;
}
