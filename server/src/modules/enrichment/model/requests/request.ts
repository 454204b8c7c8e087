import { z } from 'zod';
import type { PromptVariableName } from '../../../ai/index.js';
import type { Draft } from '../../game/rows.js';
import type { ReplyReader } from '../reply-reader.js';

/** What one step asks of a model, and how its reply becomes drafts. */
export interface ModelRequest<Reply = unknown> {
  /** Those of its template, besides the three that all have. */
  variables?: Partial<Record<PromptVariableName, string>>;
  /** How many things the reply holds. Absent for a single field. */
  units?: number;
  /** The rows that the story shown must favour. */
  focusIds?: string[];
  /** The text that the reply writes again. */
  original?: string;
  /** Strict providers allow no optional field, and some drop bounds: the reader checks those. */
  schema: z.ZodType<Reply>;
  read(reply: Reply, reader: ReplyReader): Draft[];
}

/** Infers the reply's type from the schema. */
export function request<Reply>(given: ModelRequest<Reply>): ModelRequest {
  return given;
}

export const text = (description: string): z.ZodString => z.string().describe(description);
export const texts = (description: string): z.ZodArray<z.ZodString> =>
  z.array(z.string()).describe(description);

export function oneOf<Value extends string>(labels: Record<Value, string>): z.ZodType<Value> {
  return z.enum(Object.keys(labels) as Value[]);
}

/** Gives each id one of the rows, in order. Any more are dropped. */
export function assignIds<Row>(ids: string[], rows: Row[], reader: ReplyReader): [id: string, row: Row][] {
  if (rows.length < ids.length) reader.faults.add(`Il faut ${ids.length} éléments, et non ${rows.length}.`);
  return rows.slice(0, ids.length).map((row, index) => [ids[index] as string, row]);
}
