import { Field, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { listLoader, type LoadingContext } from '../../../kernel/loaders.js';
import type { PaymentFailure, PaymentProvider } from '../../../kernel/payment-port.js';

export const ProviderEnum = graphqlEnum('PaymentProvider', ['HELLOASSO', 'STRIPE']);

/** An event has one live account. A retired one stays, since its checkouts refer to it. */
@Entity('payment_accounts')
@ObjectType()
export class PaymentAccount {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') eventId!: string;
  @Column('text') @Field(() => ProviderEnum) provider!: PaymentProvider;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) organizationSlug!:
    string | null;
  @Column('boolean') @Field(() => Boolean) isTest!: boolean;
  @Column('text', { nullable: true }) sealedCredentials!: string | null;
  /** Only a failure that the owner must mend. */
  @Column('text', { nullable: true }) failureReason!: PaymentFailure | null;
  @Column('timestamptz') @Field(() => Date) connectedAt!: Date;
  @Column('timestamptz', { nullable: true }) @Field(() => Date, { nullable: true }) notifiedAt!: Date | null;
  @Column('timestamptz', { nullable: true }) retiredAt!: Date | null;
}

export const loadAccounts = listLoader(
  (ctx, ids) => ctx.db.findBy(PaymentAccount, { eventId: Any(ids) }),
  (account) => account.eventId,
);

export async function loadAccount(ctx: LoadingContext, eventId: string): Promise<PaymentAccount | null> {
  return (await loadAccounts(ctx, eventId)).find(({ retiredAt }) => retiredAt === null) ?? null;
}
