import { Field, ID, Int, ObjectType } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type Registration, RegistrationStatusEnum } from '../../registrations/index.js';
import { DateOrderEnum, DecimalMarkEnum, type ImportField, ImportFieldEnum } from './import.inputs.js';

const ImportOutcomeEnum = graphqlEnum('ImportOutcome', ['CREATED', 'UPDATED', 'UNCHANGED']);
const NULLABLE = { nullable: true };

@ObjectType()
export class ImportNote {
  @Field(() => Int, NULLABLE) line!: number | null;
  @Field(() => String) text!: string;
}

@ObjectType()
export class ImportColumn {
  @Field(() => Int) index!: number;
  @Field(() => String) title!: string;
  @Field(() => String, NULLABLE) sample!: string | null;
  @Field(() => ImportFieldEnum, NULLABLE) field!: ImportField | null;
}

@ObjectType()
export class ImportTier {
  @Field(() => String) name!: string;
  @Field(() => Int) count!: number;
  @Field(() => ID, NULLABLE) tierId!: string | null;
  @Field(() => Boolean) isCreated!: boolean;
  @Field(() => Int) priceCents!: number;
}

@ObjectType()
export class ImportRow {
  @Field(() => Int) line!: number;
  @Field(() => String) name!: string;
  @Field(() => String, NULLABLE) email!: string | null;
  @Field(() => ImportOutcomeEnum) outcome!: keyof typeof ImportOutcomeEnum;
  @Field(() => RegistrationStatusEnum) status!: Registration['status'];
  @Field(() => [String]) details!: string[];
}

@ObjectType()
export class ImportCounts {
  @Field(() => Int) created!: number;
  @Field(() => Int) updated!: number;
  @Field(() => Int) unchanged!: number;
}

@ObjectType()
export class ImportPreview {
  @Field(() => String) fileName!: string;
  @Field(() => Int) headerLine!: number;
  @Field(() => [ImportNote]) firstLines!: ImportNote[];
  @Field(() => [ImportColumn]) columns!: ImportColumn[];
  @Field(() => [ImportTier]) tiers!: ImportTier[];
  @Field(() => DateOrderEnum) dateOrder!: keyof typeof DateOrderEnum;
  @Field(() => DecimalMarkEnum) decimalMark!: keyof typeof DecimalMarkEnum;
  @Field(() => [ImportNote]) dateDoubts!: ImportNote[];
  @Field(() => [ImportNote]) amountDoubts!: ImportNote[];
  @Field(() => [ImportNote]) warnings!: ImportNote[];
  @Field(() => [ImportRow]) rows!: ImportRow[];
  @Field(() => ImportCounts) counts!: ImportCounts;
  @Field(() => Int) overflowCount!: number;
  @Field(() => Boolean) pausesOffers!: boolean;
  @Field(() => String, NULLABLE) refusal!: string | null;
  @Field(() => String) fingerprint!: string;
}
