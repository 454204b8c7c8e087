import type { Context } from '../../../kernel/context.js';
import type { Grid } from '../../../kernel/ports.js';
import { findImportableQuestions, type Question } from '../../questionnaires/index.js';
import { textOf } from '../text.js';
import type { ImportArgs } from './import.inputs.js';

export interface FileAnswer {
  question: Question;
  text: string;
}

/** Returns what gives the answers on a line of the file. */
export async function readAnswers(
  ctx: Context,
  grid: Grid,
  { eventId, settings }: ImportArgs,
): Promise<(line: number) => FileAnswer[]> {
  const columns = settings.answers ?? [];
  const questions = await findImportableQuestions(
    ctx,
    eventId,
    columns.map(({ questionId }) => questionId),
  );
  const rows = new Map(grid.rows.map(({ line, cells }) => [line, cells]));
  return (line) =>
    questions.flatMap((question) => {
      const index = columns.find(({ questionId }) => questionId === question.id)?.index ?? -1;
      const text = textOf(rows.get(line)?.[index]).toWellFormed();
      return text
        ? { question, text: question.kind === 'SHORT_TEXT' ? text.replace(/\s+/g, ' ') : text }
        : [];
    });
}
