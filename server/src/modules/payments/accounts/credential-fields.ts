import { Field, InputType } from 'type-graphql';
import { z } from 'zod';
import { API_KEY_PATTERN } from '../../../kernel/model-connection.js';
import type { HelloAssoCredentials, StripeCredentials } from '../../../kernel/payment-port.js';
import { optionalLine, parseInput, requiredLine } from '../../../kernel/validation.js';

@InputType()
export class HelloAssoInput {
  @Field(() => String) organizationSlug!: string;
  @Field(() => String) clientId!: string;
  @Field(() => String) clientSecret!: string;
  @Field(() => Boolean, { defaultValue: false }) isTest!: boolean;
}

@InputType()
export class StripeInput {
  @Field(() => String) secretKey!: string;
  @Field(() => String, { nullable: true }) webhookSecret?: string | null;
}

const key = (label: string): z.ZodString =>
  requiredLine(label).regex(API_KEY_PATTERN, `${label} ne contient ni espace ni accent.`);

const SLUG_IN_ADDRESS = /^(?:https?:\/\/)?[^/]*helloasso[^/]*\/(?:associations\/)?([^/?#]+)/;

const helloAssoFields = z.object({
  organizationSlug: requiredLine('L’adresse de l’association')
    .toLowerCase()
    .overwrite((text) => SLUG_IN_ADDRESS.exec(text)?.[1] ?? text)
    .regex(/^[a-z\d][a-z\d_-]*$/, 'Collez l’adresse de la page HelloAsso de votre association.'),
  clientId: key('L’identifiant client'),
  clientSecret: key('Le secret client'),
  isTest: z.boolean(),
});

const stripeFields = z.object({
  secretKey: key('La clé secrète').regex(
    /^[sr]k_(test|live)_/,
    'La clé secrète commence par sk_live_, sk_test_ ou rk_. Celle qui commence par pk_ ne convient pas.',
  ),
  webhookSecret: optionalLine('Le secret de signature')
    .default(null)
    .refine(
      (secret) => secret === null || /^whsec_[!-~]+$/.test(secret),
      'Le secret de signature commence par whsec_.',
    ),
});

export function readHelloAsso(input: HelloAssoInput): HelloAssoCredentials {
  return { provider: 'HELLOASSO', ...parseInput(helloAssoFields, input) };
}

export function readStripe(input: StripeInput): StripeCredentials {
  return { provider: 'STRIPE', ...parseInput(stripeFields, input) };
}
