import { z } from 'zod';
import { LIMITS } from '../../kernel/limits.js';
import { integerBetween, optionalLine, optionalText, requiredLine } from '../../kernel/validation.js';
import { LevelEnum, VisibilityEnum } from './event.entity.js';

export const DEFAULT_TIME_ZONE = 'Europe/Paris';
const MAX_PRICE_CENTS = 10_000_00;
const MAX_DURATION_HOURS = 30 * 24;
const DATE_ERROR = 'La date doit se situer entre les années 1980 et 2100.';

function canonicalTimeZone(name: string): string | null {
  try {
    const known = new Intl.DateTimeFormat('fr', { timeZone: name }).resolvedOptions().timeZone;
    // Only the case is mended: an alias such as America/Montreal stays as chosen.
    return known.toLowerCase() === name.toLowerCase() ? known : name;
  } catch {
    return null;
  }
}

export const tagsSchema = z
  .array(
    requiredLine('Un mot-clé').max(30, 'Un mot-clé ne peut pas dépasser 30 caractères.'),
    'La liste des mots-clés peut être vide, mais pas absente.',
  )
  .transform((tags) => [...new Set(tags.map((tag) => tag.normalize().toLocaleLowerCase('fr')))]);

/** What an organiser sets, at creation and afterwards. */
export const eventFields = z.object({
  title: requiredLine('Le titre'),
  description: optionalText('La description'),
  location: optionalLine('Le lieu'),
  eventDate: z
    .date(DATE_ERROR)
    .min(new Date('1980-01-01'), DATE_ERROR)
    .max(new Date('2101-01-01'), DATE_ERROR)
    .nullish(),
  timeZone: z
    .string('Le fuseau horaire est obligatoire.')
    .transform(canonicalTimeZone)
    .pipe(z.string('Ce fuseau horaire est inconnu.')),
  durationHours: integerBetween('La durée en heures', 1, MAX_DURATION_HOURS),
  difficulty: z.enum(LevelEnum, 'Le niveau est obligatoire.'),
  tags: tagsSchema.refine((tags) => tags.length <= 10, 'Un événement est limité à 10 mots-clés.'),
  priceCents: z
    .int('Le prix est obligatoire : indiquez 0 pour un événement gratuit.')
    .min(0, 'Le prix ne peut pas être négatif.')
    .max(MAX_PRICE_CENTS, 'Le prix ne peut pas dépasser 10\u202f000\u00a0€.'),
  maxParticipants: integerBetween('Le nombre de places', 0, LIMITS.registrationsPerEvent),
  visibility: z.enum(VisibilityEnum, 'La visibilité est obligatoire.'),
});

export const EVENT_DEFAULTS = {
  timeZone: DEFAULT_TIME_ZONE,
  durationHours: 4,
  difficulty: 'BEGINNER',
  tags: [],
  priceCents: 0,
  maxParticipants: 0,
  visibility: 'PUBLIC',
} satisfies Partial<z.input<typeof eventFields>>;
