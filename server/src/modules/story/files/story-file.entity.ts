import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity } from 'typeorm';
import { LIMITS } from '../../../kernel/limits.js';
import { StoryItem, StoryItems } from '../story-item.js';

/** An attachment when it has a character, a faction or a document, else a picture. Its bytes are the stored file of the same id. */
@Entity('story_files')
export class StoryFile extends StoryItem {
  @Column('text') name!: string;
  @Column('text') contentType!: string;
  @Column('integer') size!: number;
  @Column('uuid', { nullable: true }) characterId!: string | null;
  @Column('uuid', { nullable: true }) factionId!: string | null;
  @Column('uuid', { nullable: true }) documentId!: string | null;
  @Column('integer') version!: number;
}

@ObjectType()
export class Attachment {
  @Field(() => ID) id!: string;
  @Field(() => String) name!: string;
  @Field(() => String) contentType!: string;
  @Field(() => Int) size!: number;
}

export const storyFiles = new StoryItems(StoryFile, {
  noun: 'file',
  notFound: 'Pièce jointe non trouvée',
  plural: 'images et pièces jointes',
  limit: LIMITS.storyFilesPerEvent,
});

export type Holder = Pick<StoryFile, 'characterId' | 'factionId' | 'documentId'>;

/** Null for a picture. */
export function holderOf({ characterId, factionId, documentId }: Holder): string | null {
  return characterId ?? factionId ?? documentId;
}
