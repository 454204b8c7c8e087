import { z } from 'zod';
import { LIMITS } from '../../../kernel/limits.js';
import { wishThemes } from '../../casting/index.js';
import { reminderFields, templateFields } from '../../communications/index.js';
import { eventFields } from '../../events/index.js';
import { shown } from '../text.js';
import type { Entries } from './container.js';
import { parseJson } from './parse-json.js';
import { damaged, invalid } from './refusals.js';
import { requireLinks } from './require-links.js';
import { isGenerated, listOf } from './schema-parts.js';
import { storySchema } from './story-schema.js';
import { ticketingSchema } from './ticketing.js';

export const CONTENT_PATH = 'event.json';
export const COVER_PATH = 'cover.jpg';

export function pathOfFile({ id, name }: { id: string; name: string }): string {
  return `files/${id}.${name.endsWith('.pdf') ? 'pdf' : 'jpg'}`;
}

/** Without its dates, so that nothing opens or leaves by itself. */
export const settingsSchema = eventFields.omit({
  eventDate: true,
  registrationDeadline: true,
  registrationOpensAt: true,
  changesDeadline: true,
  offersPaused: true,
  visibility: true,
});

export const teamColumnSchema = z.strictObject({ name: z.string(), isRequirement: z.boolean() });

/** An unknown field is refused rather than dropped: it would be someone's text. */
const contentSchema = z.strictObject({
  settings: settingsSchema.strict(),
  ...ticketingSchema.shape,
  teamColumns: listOf(teamColumnSchema, LIMITS.teamColumnsPerEvent, 'colonnes d’équipe'),
  story: storySchema,
  wishThemes: wishThemes.default([]),
  templates: listOf(
    templateFields.extend({ isGenerated }).strict(),
    LIMITS.plannedMessagesPerEvent,
    'modèles de message',
  ),
  reminders: listOf(
    reminderFields.extend({ isGenerated }).strict(),
    LIMITS.plannedMessagesPerEvent,
    'rappels',
  ),
});
export type Content = z.output<typeof contentSchema>;

const PLACES: Record<string, string> = {
  settings: 'réglages',
  tiers: 'tarif',
  options: 'option',
  paymentTerms: 'conditions de paiement',
  questions: 'question',
  teamColumns: 'colonne',
  universe: 'univers',
  characters: 'personnage',
  factions: 'faction',
  memberships: 'appartenance',
  relationships: 'relation',
  intrigues: 'intrigue',
  parts: 'texte d’intrigue',
  entries: 'élément',
  phases: 'phase',
  appearances: 'présence',
  documents: 'document',
  files: 'fichier',
  wishThemes: 'thème',
  templates: 'modèle',
  reminders: 'rappel',
};

/** « personnage 3 » */
function placeOf(path: PropertyKey[]): string {
  const [list, index] = path[0] === 'story' ? path.slice(1) : path;
  const noun = PLACES[String(list)] ?? CONTENT_PATH;
  return typeof index === 'number' ? `${noun} ${index + 1}` : noun;
}

/** For what the product's own rules do not word. */
function wordIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.code === 'unrecognized_keys') return `Le champ ${shown(issue.keys[0] ?? '')} est inconnu.`;
  const field = issue.path?.findLast((key) => typeof key === 'string') ?? CONTENT_PATH;
  return `Le champ ${shown(field)} est absent ou mal formé.`;
}

export function readContent(entries: Entries): Content {
  const bytes = entries.get(CONTENT_PATH);
  if (!bytes) throw damaged(`il lui manque le fichier ${shown(CONTENT_PATH)}`);
  const { data, error } = contentSchema.safeParse(parseJson(CONTENT_PATH, bytes), { error: wordIssue });
  if (error) throw invalid(placeOf(error.issues[0]?.path ?? []), error.issues[0]?.message ?? '');
  requireLinks(data.story, data.tiers, data.questions);
  return data;
}
