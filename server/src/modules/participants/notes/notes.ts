import { Field, ID, ObjectType } from 'type-graphql';
import { Any, Column, Entity, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import type { Context, Transaction } from '../../../kernel/context.js';
import { listLoader } from '../../../kernel/loaders.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { parseInput, requiredText } from '../../../kernel/validation.js';
import { journalRegistrations, lockRegistration, type Registration } from '../../registrations/index.js';

@Entity('registration_notes')
@ObjectType()
export class RegistrationNote {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'bigint', insert: false, update: false }) position!: number;
  @Column('uuid') eventId!: string;
  @Column('uuid') registrationId!: string;
  @Column('uuid') authorId!: string;
  @Column('text') @Field(() => String) text!: string;
  @Column('timestamptz') @Field(() => Date) createdAt!: Date;
}

export const loadNotes = listLoader(
  (ctx, ids) =>
    ctx.db.find(RegistrationNote, { where: { registrationId: Any(ids) }, order: { position: 'DESC' } }),
  (note) => note.registrationId,
);

export function findNote(ctx: Context, id: string): Promise<RegistrationNote> {
  return findOrRefuse(ctx.db, RegistrationNote, id, 'Note non trouvée');
}

export async function addNote(tx: Transaction, registrationId: string, given: string): Promise<Registration> {
  const { text } = parseInput(z.object({ text: requiredText('La note', 5_000) }), { text: given });
  const { event, registration } = await lockRegistration(tx, registrationId);
  await tx.db.insert(RegistrationNote, {
    id: newId(),
    eventId: event.id,
    registrationId,
    authorId: tx.requireViewer().id,
    text,
    createdAt: tx.now,
  });
  return registration;
}

export async function deleteNote(tx: Transaction, id: string): Promise<Registration> {
  const { registration } = await lockRegistration(tx, (await findNote(tx, id)).registrationId);
  await tx.db.delete(RegistrationNote, id);
  await journalRegistrations(tx, 'note.deleted', [registration]);
  return registration;
}
