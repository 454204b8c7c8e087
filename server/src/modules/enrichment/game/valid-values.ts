import { z } from 'zod';
import { optionalText, parseInput, requiredLine } from '../../../kernel/validation.js';
import { reminderFields, templateFields } from '../../communications/index.js';
import {
  characterFields,
  entryFields,
  factionFields,
  intrigueFields,
  phaseFields,
  relationshipFields,
} from '../../story/index.js';
import type { Kind, Subject, Values } from './rows.js';

const TEXT = z.object({ text: optionalText('Le texte') });
const TITLE = z.object({ text: requiredLine('Le titre') });

const SCHEMAS: Record<Kind, z.ZodType<Values>> = {
  EVENT: TEXT,
  UNIVERSE: TEXT,
  FACTION: factionFields.partial(),
  CHARACTER: characterFields.partial(),
  MEMBERSHIP: z.object({ isSecret: z.boolean('Indiquez si l’appartenance est secrète.') }).partial(),
  RELATIONSHIP: relationshipFields.partial(),
  INTRIGUE: intrigueFields.partial(),
  PART: TEXT,
  ENTRY: entryFields.partial(),
  PHASE: phaseFields.partial(),
  APPEARANCE: z.object({}),
  TEMPLATE: templateFields.partial(),
  REMINDER: reminderFields.partial(),
};

/** Cleaned by the rules of writing by hand, and refused as they refuse. */
export function validValues({ kind, key }: Subject, values: Values): Values {
  return { ...values, ...parseInput(kind === 'EVENT' && key === 'title' ? TITLE : SCHEMAS[kind], values) };
}
