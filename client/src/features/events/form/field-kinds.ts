import * as z from 'zod/mini';
import { dateText, optionalText, wholeNumber } from '../../../shared/forms/schema';
import { showWallTime } from '../../../shared/forms/wall-time';
import type { EventFormFragment } from './event-form.generated';

/** All that the editors know of a field. A form holds each one as text. */
export interface FieldDefinition {
  label: string;
  hint?: string | ((text: string) => string);
  /** Makes it a list to choose from. */
  options?: (text: string) => { value: string; label: string }[];
  control?: { required?: boolean; rows?: number; type?: string; inputMode?: 'numeric' | 'decimal' };
  /** Takes half a row, where there is room. */
  isShort?: boolean;
  schema: z.ZodMiniType<unknown, string>;
  /** What a new event starts with, if not nothing. */
  initial?: string;
  read: (event: EventFormFragment) => string | number | null;
  /** How a valid text reads outside a form, if not as it was typed. */
  show?: (text: string) => string;
}

export const PARAGRAPH = { schema: optionalText, control: { rows: 2 } };

export const NUMBER = {
  schema: wholeNumber,
  control: { inputMode: 'numeric', required: true },
  isShort: true,
} as const;

export const WALL_TIME = {
  schema: dateText,
  control: { type: 'datetime-local' },
  isShort: true,
  show: showWallTime,
};

export function splitTags(text: string): string[] {
  return text
    .split(',')
    .map((tag) => tag.trim())
    .filter(Boolean);
}

// The server would refuse one item of the list, and no field stands for it.
export const tagList = z.pipe(
  z
    .string()
    .check(
      z.refine(
        (text) => splitTags(text).every((tag) => tag.length <= 30),
        'Séparez les mots-clés par des virgules\u00a0: chacun est limité à 30 caractères.',
      ),
    ),
  z.transform(splitTags),
);
