import { z } from 'zod';
import { invalidFields } from '../../../kernel/errors.js';
import { LIMITS } from '../../../kernel/limits.js';
import {
  integerBetween,
  optionalLine,
  optionalText,
  requiredLine,
  tagsSchema,
} from '../../../kernel/validation.js';
import { LevelEnum, RegistrationModeEnum, VisibilityEnum } from '../event.entity.js';

export const DEFAULT_TIME_ZONE = 'Europe/Paris';

export const MAX_DURATION_HOURS = 30 * 24;
const DATE_ERROR = 'La date doit se situer entre les années 1980 et 2100.';

/** JavaScript also knows abbreviations and offsets, which PostgreSQL refuses or reads otherwise. */
const IANA_NAME =
  /^(UTC$|(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)\/)/;

function canonicalTimeZone(name: string): string | null {
  try {
    const known = new Intl.DateTimeFormat('fr', { timeZone: name }).resolvedOptions().timeZone;
    if (!IANA_NAME.test(known)) return null;
    // An alias such as America/Montreal stays as chosen.
    return IANA_NAME.test(name) && known.toLowerCase() !== name.toLowerCase() ? name : known;
  } catch {
    return null;
  }
}

const instant = z
  .date(DATE_ERROR)
  .min(new Date('1980-01-01'), DATE_ERROR)
  .max(new Date('2101-01-01'), DATE_ERROR)
  .nullish();

/** What an organiser sets, at creation and afterwards. */
export const eventFields = z.object({
  title: requiredLine('Le titre'),
  description: optionalText('La description'),
  location: optionalLine('Le lieu'),
  theme: optionalLine('Le thème'),
  specialRequirements: optionalText('Le texte des prérequis'),
  equipmentProvided: optionalText('La liste du matériel fourni'),
  cancellationPolicy: optionalText('La politique d’annulation'),
  freeCancellationHours: integerBetween('Le délai d’annulation en heures', 0, 365 * 24),
  eventDate: instant,
  registrationDeadline: instant,
  registrationOpensAt: instant,
  registrationMode: z.enum(RegistrationModeEnum, 'Le mode d’inscription est obligatoire.'),
  hasWaitingList: z.boolean('Indiquez oui ou non.'),
  offersPaused: z.boolean('Indiquez oui ou non.'),
  minimumAge: integerBetween('L’âge minimum', 1, 99).nullish(),
  contentWarnings: z
    .array(requiredLine('Un avertissement'), 'La liste des avertissements peut être vide, mais pas absente.')
    .max(30, 'Un événement est limité à 30 avertissements.')
    .transform((warnings) => [...new Set(warnings)]),
  changesDeadline: instant,
  sensitiveRetentionDays: integerBetween('Le délai d’effacement en jours', 1, 365),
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
    .max(LIMITS.amountCents, 'Le prix ne peut pas dépasser 10\u202f000\u00a0€.'),
  minParticipants: integerBetween('Le minimum de participants', 0, LIMITS.registrationsPerEvent),
  maxParticipants: integerBetween('Le nombre de places', 0, LIMITS.registrationsPerEvent),
  visibility: z.enum(VisibilityEnum, 'La visibilité est obligatoire.'),
});

export const EVENT_DEFAULTS = {
  timeZone: DEFAULT_TIME_ZONE,
  durationHours: 4,
  difficulty: 'BEGINNER',
  tags: [],
  priceCents: 0,
  minParticipants: 1,
  maxParticipants: 0,
  freeCancellationHours: 48,
  registrationMode: 'FIRST_COME',
  hasWaitingList: true,
  offersPaused: false,
  contentWarnings: [],
  sensitiveRetentionDays: 30,
  visibility: 'PUBLIC',
} satisfies Partial<z.input<typeof eventFields>>;

export const LONG_TEXT_FIELDS = [
  'description',
  'specialRequirements',
  'equipmentProvided',
  'cancellationPolicy',
];

/** Checks the fields that depend on one another, and blames the one that was `given`. */
export function requireCoherentFields(
  {
    minParticipants,
    maxParticipants,
    registrationOpensAt,
    registrationDeadline,
    eventDate,
  }: z.output<typeof eventFields>,
  given: { minParticipants?: unknown; registrationOpensAt?: unknown; registrationDeadline?: unknown },
): void {
  const faults: Record<string, string> = {};
  if (maxParticipants > 0 && minParticipants > maxParticipants) {
    if (given.minParticipants == null) {
      faults.maxParticipants = `Le nombre de places ne peut pas être inférieur au minimum de participants (${minParticipants}).`;
    } else {
      faults.minParticipants = `Le minimum de participants ne peut pas dépasser le nombre de places (${maxParticipants}).`;
    }
  }
  if (registrationDeadline && eventDate && registrationDeadline > eventDate) {
    const field = given.registrationDeadline == null ? 'eventDate' : 'registrationDeadline';
    faults[field] = 'Les inscriptions doivent fermer au plus tard au début de l’événement.';
  }
  const closing = registrationDeadline ?? eventDate;
  if (registrationOpensAt && closing && registrationOpensAt >= closing) {
    const blamed = (['registrationOpensAt', 'registrationDeadline'] as const).find(
      (name) => given[name] != null,
    );
    faults[blamed ?? 'eventDate'] ??=
      'Les inscriptions doivent ouvrir avant leur clôture et avant le début de l’événement.';
  }
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
}
