import type { UpdateProfileInput } from '../../modules/people/index.js';

/** Of the first players. The numbers are in the range that France reserves for fiction. */
export const PROFILES: UpdateProfileInput[] = [
  {
    username: 'maud',
    pronouns: 'elle',
    bio: 'Bibliothécaire la semaine, conspiratrice le week-end.',
    profileVisibility: 'PUBLIC',
    phone: '06 39 98 12 34',
    birthDate: '1994-04-12',
    emergencyContactName: 'Anne Le Goff',
    emergencyContactPhone: '06 39 98 56 78',
    experienceLevel: 'INTERMEDIATE',
    larpExperience: 'Une dizaine de jeux, surtout des enquêtes.',
    dietaryRestrictions: 'Végétarienne.',
    photoConsent: true,
    healthConsent: true,
  },
  {
    username: 'idir',
    pronouns: 'il',
    bio: 'Toujours partant pour jouer le traître.',
    profileVisibility: 'PUBLIC',
    experienceLevel: 'EXPERT',
  },
  {
    username: 'noemie',
    bio: 'Je couds mes costumes, et parfois les vôtres.',
    specialNeeds: 'Vertige.',
    healthConsent: true,
  },
  { username: 'gael', pronouns: 'iel', profileVisibility: 'PRIVATE' },
  { username: 'chloe', bio: 'Premier GN cet automne, et déjà conquise.', profileVisibility: 'PUBLIC' },
  { username: 'bastien', profileVisibility: 'PUBLIC', photoConsent: true },
  { username: 'ines', bio: 'Archère du dimanche.', profileVisibility: 'PUBLIC', experienceLevel: 'ADVANCED' },
];
