import type { ProfileVisibility } from '../../shared/api/schema.generated';
import { formatPlainDate } from '../../shared/format/plain-date';
import type { Summary } from '../../shared/forms/use-versioned-form';
import { LEVELS } from '../../shared/people/levels';
import type { ProfileValues } from './profile-values';

type FieldName = keyof ProfileValues;

export const VISIBILITIES: Record<ProfileVisibility, { label: string; hint: string }> = {
  PUBLIC: { label: 'Tout le monde', hint: 'On peut aussi vous trouver par votre nom.' },
  FELLOW_PLAYERS: {
    label: 'Mes partenaires de jeu',
    hint: 'Vos contacts, et les personnes qui jouent ou organisent avec vous.',
  },
  PRIVATE: { label: 'Moi uniquement', hint: 'Seuls les administrateurs y ont aussi accès.' },
};

const LABELS: Record<FieldName, string> = {
  firstName: 'Prénom',
  lastName: 'Nom',
  username: 'Pseudo',
  pronouns: 'Pronoms',
  bio: 'Présentation',
  profileVisibility: 'Qui peut les voir',
  phone: 'Téléphone',
  address: 'Adresse postale',
  birthDate: 'Date de naissance',
  emergencyContactName: 'Personne à prévenir en cas d’urgence',
  emergencyContactPhone: 'Téléphone de cette personne',
  experienceLevel: 'Niveau d’expérience',
  larpExperience: 'Expérience du GN',
  dietaryRestrictions: 'Régime alimentaire et allergies',
  specialNeeds: 'Besoins particuliers',
  photoConsent: 'J’accepte d’être photographié·e pendant les événements',
  healthConsent: 'J’accepte de partager ces informations de santé',
};

/** A field's name with its label, which a conflict shows too. */
export function labelled(name: FieldName): { name: FieldName; label: string } {
  return { name, label: LABELS[name] };
}

export function summarizeProfile(values: ProfileValues): Summary<ProfileValues> {
  const texts: Record<FieldName, string> = {
    ...values,
    profileVisibility: VISIBILITIES[values.profileVisibility].label,
    birthDate: values.birthDate && formatPlainDate(values.birthDate),
    experienceLevel: LEVELS[values.experienceLevel].label,
    photoConsent: values.photoConsent ? 'Oui' : 'Non',
    healthConsent: values.healthConsent ? 'Oui' : 'Non',
  };
  const names = Object.keys(LABELS) as FieldName[];
  return Object.fromEntries(
    names.map((name) => [name, { label: LABELS[name], text: texts[name] }]),
  ) as Summary<ProfileValues>;
}
