import * as z from 'zod/mini';
import { parseAmount } from '../format/money';

// The Content-Security-Policy forbids the `eval` with which zod speeds itself up.
z.config({ jitless: true });

// These turn what was typed into API values. Limits and business rules are the server's to check.

export const REQUIRED = 'Ce champ est obligatoire.';

export const requiredText = z.string().check(z.trim(), z.minLength(1, REQUIRED));

// Not trimmed: spaces are part of a password.
export const password = z.string().check(z.minLength(1, REQUIRED));

export const optionalText = z.pipe(
  z.string(),
  z.transform((text) => text.trim() || null),
);

export const commaList = z.pipe(
  z.string(),
  z.transform((text) => [...new Set(text.split(',').map((item) => item.trim()))].filter(Boolean)),
);

/** The id that a `PersonPicker` holds. */
export const pickedPerson = z.string().check(z.minLength(1, 'Choisissez une personne.'));

/** What a date field holds: nothing, or a date whose year was typed in full. */
export const dateText = z.string().check(z.regex(/^$|^[12]\d{3}-/, 'Vérifiez l’année.'));

export const requiredDate = z.pipe(requiredText, dateText);

export const wholeNumber = z.pipe(
  z.string().check(z.trim(), z.regex(/^\d{1,9}$/, 'Saisissez un nombre entier positif.')),
  z.transform(Number),
);

export const optionalWholeNumber = z.pipe(
  z.string().check(z.trim(), z.regex(/^\d{0,9}$/, 'Saisissez un nombre entier positif, ou laissez vide.')),
  z.transform((text) => (text === '' ? null : Number(text))),
);

export const amountInCents = z.pipe(
  z.pipe(
    z.string().check(z.regex(/^(?!\s*[-−])/, 'Ce montant ne peut pas être négatif.')),
    z.transform(parseAmount),
  ),
  z.number('Saisissez un montant en euros, comme 85 ou 85,50.'),
);

export const optionalAmountInCents = z.pipe(optionalText, z.nullable(amountInCents));
