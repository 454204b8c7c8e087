import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type Overflow, OverflowEnum } from '../../participants/index.js';
import type { Field as MappedField } from '../columns/mapping.js';

export const FIELDS = {
  FIRST_NAME: 'firstName',
  LAST_NAME: 'lastName',
  FULL_NAME: 'fullName',
  EMAIL: 'email',
  PAYER_EMAIL: 'payerEmail',
  PHONE: 'phone',
  BIRTH_DATE: 'birthDate',
  TIER: 'tier',
  PRICE: 'price',
  DISCOUNT: 'discount',
  PAID: 'paid',
  STATUS: 'status',
  VALID: 'valid',
  REFUNDED: 'refunded',
  EXTERNAL_ID: 'externalId',
} satisfies Record<string, MappedField>;
export type ImportField = keyof typeof FIELDS;

export const ImportFieldEnum = graphqlEnum('ImportField', Object.keys(FIELDS) as ImportField[]);
export const DateOrderEnum = graphqlEnum('DateOrder', ['DAY_FIRST', 'MONTH_FIRST']);
export const DecimalMarkEnum = graphqlEnum('DecimalMark', ['COMMA', 'POINT']);

const NULLABLE = { nullable: true };

@InputType()
class ImportColumnInput {
  @Field(() => Int) index!: number;
  @Field(() => ImportFieldEnum) field!: ImportField;
}

@InputType()
export class ImportTierInput {
  @Field(() => String) name!: string;
  @Field(() => ID, NULLABLE) tierId?: string | null;
  @Field(() => Boolean, { defaultValue: false }) isCreated!: boolean;
}

@InputType()
class ImportAnswerInput {
  @Field(() => Int) index!: number;
  @Field(() => ID) questionId!: string;
}

@InputType()
export class ImportSettings {
  @Field(() => [ImportAnswerInput], NULLABLE) answers?: ImportAnswerInput[] | null;
  @Field(() => Int, NULLABLE) headerLine?: number | null;
  @Field(() => [ImportColumnInput], NULLABLE) columns?: ImportColumnInput[] | null;
  @Field(() => DateOrderEnum, NULLABLE) dateOrder?: keyof typeof DateOrderEnum | null;
  @Field(() => DecimalMarkEnum, NULLABLE) decimalMark?: keyof typeof DecimalMarkEnum | null;
  @Field(() => [ImportTierInput], NULLABLE) tiers?: ImportTierInput[] | null;
  @Field(() => OverflowEnum, NULLABLE) overflow?: Overflow | null;
}

@ArgsType()
export class ImportArgs {
  @Field(() => ID) eventId!: string;
  @Field(() => ID) fileId!: string;
  @Field(() => ImportSettings, { defaultValue: {} }) settings!: ImportSettings;
}
