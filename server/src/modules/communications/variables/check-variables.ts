import type { Context } from '../../../kernel/context.js';
import { forbidden, invalidFields } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import type { Desk } from '../desk.js';
import { accessTo, mayRead } from '../rights.js';
import { strayBracesIn, tokenOf, variablesIn } from './syntax.js';
import { COMMON_KEYS, findVariables, type Variable } from './variables.js';

type TextsByField = Record<string, string | null | undefined>;

function syntaxProblemOf(text: string): string | undefined {
  const stray = strayBracesIn(text);
  return stray && `Une variable est incomplète près de ${quoted(stray)}\u00a0: écrivez-la comme {{prénom}}.`;
}

function accessProblemOf(
  ctx: Context,
  eventId: string | null,
  known: Variable[],
  text: string,
): string | undefined {
  for (const [key, name] of variablesIn(text)) {
    const isColumn = key.startsWith('colonne ') && eventId !== null;
    const area = isColumn ? 'PARTICIPANTS' : known.find((variable) => variable.key === key)?.area;
    if (area && !mayRead(ctx.viewer, eventId, area))
      return `La variable ${tokenOf(name)} demande ${accessTo(area)}.`;
  }
  return undefined;
}

function problemOf(
  ctx: Context,
  eventId: string | null,
  known: Variable[],
  text: string,
): string | undefined {
  const denied = accessProblemOf(ctx, eventId, known, text);
  if (denied) return denied;
  for (const [key, name] of variablesIn(text)) {
    const matches = known.filter((variable) => variable.key === key);
    if (matches.length > 1)
      return `Deux colonnes répondent à la variable ${tokenOf(name)}\u00a0: renommez-en une.`;
    if (matches.length === 0)
      return `La variable ${tokenOf(name)} n’existe pas${eventId === null ? ' dans un message de la plateforme' : ''}.`;
  }
  return syntaxProblemOf(text);
}

function problemsByField(
  texts: TextsByField,
  find: (text: string) => string | undefined,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([field, text]) => {
      const problem = find(text ?? '');
      return problem ? [[field, problem]] : [];
    }),
  );
}

/** By field, the first variable that is unknown, broken, or not the viewer's to use. */
export async function findVariableProblems(
  ctx: Context,
  desk: Desk,
  texts: TextsByField,
): Promise<Record<string, string>> {
  const known = await findVariables(ctx, desk);
  return problemsByField(texts, (text) => problemOf(ctx, desk?.id ?? null, known, text));
}

export function refuseProblems(problems: Record<string, string>): void {
  if (Object.keys(problems).length > 0) throw invalidFields(problems);
}

export async function requireUsableVariables(ctx: Context, desk: Desk, texts: TextsByField): Promise<void> {
  refuseProblems(await findVariableProblems(ctx, desk, texts));
}

/** Access alone: a variable that a model made up is caught when the text is sent. */
export async function requireVariableAccess(ctx: Context, desk: Desk, texts: string[]): Promise<void> {
  const problem = accessProblemOf(ctx, desk?.id ?? null, await findVariables(ctx, desk), texts.join('\n'));
  if (problem) throw forbidden(problem);
}

/** For a template that any event may use. */
export function requireCommonVariables(texts: TextsByField): void {
  refuseProblems(
    problemsByField(texts, (text) => {
      const [, unknown] = [...variablesIn(text)].find(([key]) => !COMMON_KEYS.includes(key)) ?? [];
      return unknown === undefined
        ? syntaxProblemOf(text)
        : `La variable ${tokenOf(unknown)} n’existe pas dans tous les événements.`;
    }),
  );
}
