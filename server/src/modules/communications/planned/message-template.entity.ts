import { Field, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../../story/index.js';
import { type RecipientType, RecipientTypeEnum } from '../communication.entity.js';

export const TemplateTypeEnum = graphqlEnum('TemplateType', [
  'INVITATION',
  'WELCOME',
  'PRACTICAL',
  'REMINDER',
  'THANKS',
  'OTHER',
]);
export type TemplateType = keyof typeof TemplateTypeEnum;

@Entity('message_templates')
@ObjectType()
export class MessageTemplate extends StoryItem {
  @Column('text') @Field(() => String) title!: string;
  @Column('text') @Field(() => TemplateTypeEnum) type!: TemplateType;
  @Column('text') @Field(() => String) content!: string;
  @Column('integer', { nullable: true }) @Field(() => Int, { nullable: true }) sendBeforeDays!: number | null;
  @Column('text', { array: true }) @Field(() => [RecipientTypeEnum]) audiences!: RecipientType[];
  @Column('boolean') @Field(() => Boolean) isGenerated!: boolean;
  @Column('integer') @Field(() => Int) version!: number;
}

export const templates = new StoryItems(MessageTemplate, {
  noun: 'template',
  notFound: 'Modèle non trouvé',
  plural: 'modèles de message',
  limit: LIMITS.plannedMessagesPerEvent,
  area: 'MESSAGES',
});
