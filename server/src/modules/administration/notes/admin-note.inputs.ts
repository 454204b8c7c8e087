import { Field, ID, InputType, Int } from 'type-graphql';
import { type AdminNote, NoteTypeEnum, NoteVisibilityEnum } from './admin-note.entity.js';

@InputType()
export class AdminNoteInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => String) title!: string;
  @Field(() => String) content!: string;
  @Field(() => NoteTypeEnum, { defaultValue: 'GENERAL' }) noteType!: AdminNote['noteType'];
  @Field(() => Boolean, { defaultValue: false }) isImportant!: boolean;
  @Field(() => ID, { nullable: true }) targetUserId?: string | null;
  @Field(() => NoteVisibilityEnum, { defaultValue: 'ADMIN_ONLY' }) visibility!: AdminNote['visibility'];
  @Field(() => [String], { nullable: true }) tags?: string[] | null;
}

@InputType()
export class AdminNoteFilter {
  @Field(() => String, { nullable: true }) search?: string | null;
  @Field(() => NoteTypeEnum, { nullable: true }) noteType?: AdminNote['noteType'] | null;
  @Field(() => Boolean, { nullable: true }) isImportant?: boolean | null;
  @Field(() => ID, { nullable: true }) targetUserId?: string | null;
}
