import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Context, Transaction } from '../../../kernel/context.js';
import { Refusal } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import { findOrRefuse, newId } from '../../../kernel/rows.js';
import { parseInput, requireCurrentVersion } from '../../../kernel/validation.js';
import { recordAudit } from '../../audit/index.js';
import { lockDesk } from '../desk.js';
import { requireCommonVariables } from '../variables/check-variables.js';
import { type TemplateType, TemplateTypeEnum } from './message-template.entity.js';
import { templateFields } from './write-planned.js';

@Entity('platform_templates')
@ObjectType()
export class PlatformTemplate {
  @PrimaryColumn('uuid') @Field(() => ID) id!: string;
  @Column({ type: 'integer', insert: false, update: false }) position!: number;
  @Column('integer') @Field(() => Int) version!: number;
  @Column('text') @Field(() => String) title!: string;
  @Column('text') @Field(() => TemplateTypeEnum) type!: TemplateType;
  @Column('text') @Field(() => String) content!: string;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) sendBeforeDays!: number | null;
}

@InputType()
export class PlatformTemplateInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String) title!: string;
  @Field(() => TemplateTypeEnum) type!: TemplateType;
  @Field(() => String) content!: string;
  @Field(() => Int, { nullable: true }) sendBeforeDays?: number | null;
}

function readFields(
  input: PlatformTemplateInput,
): Pick<PlatformTemplate, 'title' | 'type' | 'content' | 'sendBeforeDays'> {
  const {
    title,
    type,
    content,
    sendBeforeDays = null,
  } = parseInput(templateFields.omit({ audiences: true }), input);
  requireCommonVariables({ title, content });
  return { title, type, content, sendBeforeDays };
}

function findTemplate(ctx: Context, id: string): Promise<PlatformTemplate> {
  return findOrRefuse(ctx.db, PlatformTemplate, id, 'Modèle non trouvé');
}

export function listPlatformTemplates(ctx: Context): Promise<PlatformTemplate[]> {
  return ctx.db.find(PlatformTemplate, { order: { position: 'ASC' } });
}

export async function createPlatformTemplate(
  tx: Transaction,
  input: PlatformTemplateInput,
): Promise<PlatformTemplate> {
  const id = newId();
  await lockDesk(tx, null);
  if ((await tx.db.count(PlatformTemplate)) >= LIMITS.plannedMessagesPerEvent)
    throw new Refusal(
      'LIMIT_REACHED',
      `La plateforme est limitée à ${LIMITS.plannedMessagesPerEvent} modèles.`,
    );
  await tx.db.insert(PlatformTemplate, { id, ...readFields(input) });
  await recordAudit(tx, 'platform_template.created', { details: { templateId: id } });
  return findTemplate(tx, id);
}

export async function updatePlatformTemplate(
  tx: Transaction,
  id: string,
  input: PlatformTemplateInput,
): Promise<PlatformTemplate> {
  await lockDesk(tx, null);
  const before = await findTemplate(tx, id);
  requireCurrentVersion(before, input.version);
  await tx.db.update(PlatformTemplate, id, { ...readFields(input), version: before.version + 1 });
  await recordAudit(tx, 'platform_template.updated', { details: { templateId: id } });
  return findTemplate(tx, id);
}

export async function deletePlatformTemplate(tx: Transaction, id: string): Promise<string> {
  await tx.db.delete(PlatformTemplate, (await findTemplate(tx, id)).id);
  await recordAudit(tx, 'platform_template.deleted', { details: { templateId: id } });
  return id;
}
