import { Field, InputType, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { rowLoader } from '../../../kernel/loaders.js';
import { optionalLine, optionalText, parseInput, requiredLine } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { tellTreasurers } from '../letters.js';

@Entity('payees')
@ObjectType()
@InputType('PayeeInput')
export class Payee {
  @PrimaryColumn('uuid') eventId!: string;
  @Column('text') @Field(() => String) name!: string;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) address!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) iban!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) bic!: string | null;
  @Column('text', { nullable: true }) @Field(() => String, { nullable: true }) instructions!: string | null;
}

export const loadPayee = rowLoader(
  (ctx, ids) => ctx.db.findBy(Payee, { eventId: Any(ids) }),
  (payee) => payee.eventId,
);

function bankCode(label: string, format: z.ZodType<string, string>): z.ZodType<string | null> {
  return optionalLine(label)
    .transform((code) => code?.replace(/[\s-]/g, '').toUpperCase() ?? null)
    .pipe(format.nullable())
    .default(null);
}

const payeeFields = z.object({
  name: requiredLine('Le nom du bénéficiaire'),
  address: optionalText('L’adresse', 500).default(null),
  iban: bankCode(
    'L’IBAN',
    z
      .iban('Cet IBAN n’est pas valide : un caractère est faux ou manque.')
      .overwrite((iban) => iban.replace(/.{4}(?!$)/g, '$& ')),
  ),
  bic: bankCode(
    'Le BIC',
    z.string().regex(/^[A-Z]{6}[A-Z\d]{2}([A-Z\d]{3})?$/, 'Un BIC compte 8 ou 11 lettres et chiffres.'),
  ),
  instructions: optionalText('Le texte des consignes', 2_000).default(null),
});

export async function setPayee(tx: Transaction, eventId: string, input: Partial<Payee>): Promise<GameEvent> {
  const fields = parseInput(payeeFields, input);
  const event = await lockEvent(tx, eventId);
  const before = await tx.db.findOneBy(Payee, { eventId });
  await tx.db.upsert(Payee, { ...fields, eventId }, ['eventId']);
  await recordAudit(tx, 'payee.updated', { eventId });
  if (before?.iban && before.iban !== fields.iban)
    await tellTreasurers(
      tx,
      event,
      'IBAN modifié',
      'L’IBAN que voient les joueurs vient de changer. Vérifiez que c’est bien le vôtre.',
    );
  return event;
}

/** Someone else's copy may be for another association, whose players must not pay this one. */
export async function copyPayee(
  tx: Transaction,
  { original, copy }: { original: GameEvent; copy: GameEvent },
): Promise<void> {
  const payee = await tx.db.findOneBy(Payee, { eventId: original.id });
  if (payee && original.ownerId === copy.ownerId) await tx.db.insert(Payee, { ...payee, eventId: copy.id });
}
