import type { Gender } from './api/schema.generated';

/** Each follows « joué au ». An open character reads as neutral until it is cast. */
export const PLAYED_GENDERS: Record<Gender, string> = {
  MALE: 'masculin',
  FEMALE: 'féminin',
  NONBINARY: 'neutre',
  OPEN: 'neutre',
};

export const PLAYED_GENDER_OPTIONS: { value: Gender; label: string }[] = [
  { value: 'MALE', label: 'Masculin (il)' },
  { value: 'FEMALE', label: 'Féminin (elle)' },
  { value: 'NONBINARY', label: 'Neutre (iel)' },
];
