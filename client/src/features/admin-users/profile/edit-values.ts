import * as z from 'zod/mini';
import { formatPlainDate } from '../../../shared/format/plain-date';
import { dateText, optionalText, requiredText } from '../../../shared/forms/schema';
import type { Summary } from '../../../shared/forms/use-versioned-form';
import type { UserProfileFragment } from './profile.generated';

export const profileSchema = z.object({
  firstName: requiredText,
  lastName: requiredText,
  username: optionalText,
  phone: optionalText,
  birthDate: z.pipe(dateText, optionalText),
  address: optionalText,
  bio: optionalText,
});

export const editSchema = z.extend(profileSchema, { reason: requiredText });

type Values = z.input<typeof editSchema>;

export const LABELS: Record<keyof Values, string> = {
  firstName: 'Prénom',
  lastName: 'Nom',
  username: 'Pseudo',
  phone: 'Téléphone',
  birthDate: 'Date de naissance',
  address: 'Adresse postale',
  bio: 'Présentation',
  reason: 'Motif',
};

export function toValues({ user }: UserProfileFragment): Values {
  return {
    firstName: user.firstName,
    lastName: user.lastName ?? '',
    username: user.username ?? '',
    phone: user.phone ?? '',
    birthDate: user.birthDate ?? '',
    address: user.address ?? '',
    bio: user.bio ?? '',
    reason: '',
  };
}

export function summarize(values: Values): Summary<Values> {
  const texts = { ...values, birthDate: values.birthDate && formatPlainDate(values.birthDate) };
  const names = Object.keys(LABELS) as (keyof Values)[];
  return Object.fromEntries(
    names.map((name) => [name, { label: LABELS[name], text: texts[name] }]),
  ) as Summary<Values>;
}
