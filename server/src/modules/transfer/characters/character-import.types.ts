import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type Character, GenderEnum } from '../../story/index.js';
import { FileInput } from '../file-input.js';
import { ImportNote } from '../importing/import.types.js';

const CharacterFieldEnum = graphqlEnum('CharacterField', [
  'NAME',
  'IMPORTANCE',
  'KIND',
  'GENDER',
  'FACTION',
  'SECRET_FACTION',
  'DESCRIPTION',
  'BACKGROUND',
  'MOTIVATION',
  'SECRET',
  'COSTUME',
  'CONTENT_TAGS',
  'MASTER_NOTES',
  'WRITING_STATUS',
]);
export type CharacterField = keyof typeof CharacterFieldEnum;

const NULLABLE = { nullable: true };

@InputType()
export class CharacterColumnInput {
  @Field(() => Int) index!: number;
  @Field(() => CharacterFieldEnum) field!: CharacterField;
}

@ArgsType()
export class CharacterImportArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => FileInput) file!: FileInput;
  @Field(() => [CharacterColumnInput], NULLABLE) columns?: CharacterColumnInput[] | null;
}

@ObjectType()
export class CharacterColumn {
  @Field(() => Int) index!: number;
  @Field(() => String) title!: string;
  @Field(() => String, NULLABLE) sample!: string | null;
  @Field(() => CharacterFieldEnum, NULLABLE) field!: CharacterField | null;
}

@ObjectType()
class CharacterImportRow {
  @Field(() => Int) line!: number;
  @Field(() => String) name!: string;
  @Field(() => GenderEnum) gender!: Character['gender'];
  @Field(() => [String]) factions!: string[];
  @Field(() => String, NULLABLE) description!: string | null;
  @Field(() => [String]) secrets!: string[];
  @Field(() => Boolean) isNew!: boolean;
}

@ObjectType()
export class CharactersImportPreview {
  @Field(() => [CharacterColumn]) columns!: CharacterColumn[];
  @Field(() => [CharacterImportRow]) rows!: CharacterImportRow[];
  @Field(() => [String]) newFactions!: string[];
  @Field(() => [ImportNote]) warnings!: ImportNote[];
  @Field(() => String, NULLABLE) refusal!: string | null;
}
