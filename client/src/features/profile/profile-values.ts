import type { Control } from 'react-hook-form';
import * as z from 'zod/mini';
import type { Level, ProfileVisibility } from '../../shared/api/schema.generated';
import { dateText, optionalText, requiredText } from '../../shared/forms/schema';
import type { Row } from '../../shared/forms/use-versioned-form';
import type { ProfileFormFragment } from './profile-form.generated';

export const profileSchema = z.object({
  firstName: requiredText,
  lastName: requiredText,
  username: optionalText,
  pronouns: optionalText,
  bio: optionalText,
  profileVisibility: z.custom<ProfileVisibility>(),
  phone: optionalText,
  address: optionalText,
  birthDate: z.pipe(dateText, optionalText),
  emergencyContactName: optionalText,
  emergencyContactPhone: optionalText,
  experienceLevel: z.custom<Level>(),
  larpExperience: optionalText,
  dietaryRestrictions: optionalText,
  specialNeeds: optionalText,
  photoConsent: z.boolean(),
  healthConsent: z.boolean(),
});

export type ProfileValues = z.input<typeof profileSchema>;
export type ProfileControl = Control<ProfileValues, unknown, z.output<typeof profileSchema>>;

export function toProfileRow(user: ProfileFormFragment): Row<ProfileValues> {
  return {
    version: user.version,
    values: {
      firstName: user.firstName,
      lastName: user.lastName ?? '',
      username: user.username ?? '',
      pronouns: user.pronouns ?? '',
      bio: user.bio ?? '',
      profileVisibility: user.profileVisibility ?? 'PRIVATE',
      phone: user.phone ?? '',
      address: user.address ?? '',
      birthDate: user.birthDate ?? '',
      emergencyContactName: user.emergencyContactName ?? '',
      emergencyContactPhone: user.emergencyContactPhone ?? '',
      experienceLevel: user.experienceLevel ?? 'BEGINNER',
      larpExperience: user.larpExperience ?? '',
      dietaryRestrictions: user.dietaryRestrictions ?? '',
      specialNeeds: user.specialNeeds ?? '',
      photoConsent: user.photoConsentAt !== null,
      healthConsent: user.healthConsentAt !== null,
    },
  };
}
