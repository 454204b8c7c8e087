import type { SheetCell } from '../../../kernel/ports.js';
import type { RequestContext } from '../../../kernel/request-context.js';
import { eventAbilitiesOf, type GameEvent } from '../../events/index.js';
import { loadAge } from '../../participants/index.js';
import { loadProfile } from '../../people/index.js';
import {
  findQuestions,
  loadAnswers,
  type Question,
  type QuestionTopic,
  YES,
} from '../../questionnaires/index.js';
import type { Registration } from '../../registrations/index.js';
import {
  birthColumn,
  type Column,
  dietColumn,
  emergencyColumns,
  fillSheet,
  nameColumns,
  needsColumn,
  ofProfile,
  type OfUser,
  questionColumns,
} from './columns.js';

/** `seated` are the confirmed registrations. */
export type List = (ctx: RequestContext, event: GameEvent, seated: Registration[]) => Promise<SheetCell[][]>;

async function questionsOn(
  ctx: RequestContext,
  { id }: GameEvent,
  topic: QuestionTopic,
): Promise<Question[]> {
  return (await findQuestions(ctx, [id])).filter((question) => question.topic === topic);
}

/** Keeps the titles, and those who have something after their name. */
function withSomethingToSay(sheet: SheetCell[][]): SheetCell[][] {
  return sheet.filter((cells) => cells.slice(2).some(Boolean));
}

export const kitchenList: List = async (ctx, event, seated) => {
  const questions = questionColumns(ctx, await questionsOn(ctx, event, 'DIET'));
  return withSomethingToSay(await fillSheet([...nameColumns(ctx), ...questions, dietColumn(ctx)], seated));
};

/** Everyone is on it: anyone may need help. */
export const firstAidList: List = async (ctx, event, seated) => {
  const questions = [
    ...(await questionsOn(ctx, event, 'FIRST_AID')),
    ...(await questionsOn(ctx, event, 'DIET')),
  ];
  const contact: Column[] = [['Âge', (registration) => loadAge(ctx, registration)], ...emergencyColumns(ctx)];
  const readsContact = eventAbilitiesOf(ctx.viewer, event.id).manageRegistrations;
  return fillSheet(
    [
      ...nameColumns(ctx),
      ...questionColumns(ctx, questions),
      needsColumn(ctx),
      dietColumn(ctx),
      ...(readsContact ? contact : []),
    ],
    seated,
  );
};

/** Silence is a refusal. An answer given for this event counts before the profile. */
export const photoRefusalList: List = async (ctx, event, seated) => {
  const ids = (await questionsOn(ctx, event, 'PHOTO')).map(({ id }) => id);
  const reason: Column[1] = async (registration) => {
    const [all, profile] = await Promise.all([
      loadAnswers(ctx, registration),
      loadProfile(ctx, registration.userId),
    ]);
    const answers = all.filter(({ questionId }) => ids.includes(questionId));
    if (answers.some(({ values }) => values[0] !== YES)) return 'A refusé';
    if (answers.some(({ askedAs }) => askedAs)) return 'A accepté une autre formulation';
    return answers.length > 0 || profile?.photoConsentAt ? null : 'N’a pas donné son accord';
  };
  return withSomethingToSay(await fillSheet([...nameColumns(ctx), ['Motif', reason]], seated));
};

const POSTS: Record<string, string> = {
  OWNER: 'Organisation',
  ORGANIZER: 'Organisation',
  GAME_MASTER: 'Maître du jeu',
};

export const insurerList: List = async (ctx, event, seated) => {
  const team = await ctx.db.query<(OfUser & { kind: string })[]>(
    'SELECT user_id AS "userId", kind FROM event_standing WHERE event_id = $1 AND kind = ANY($2) ORDER BY kind DESC',
    [event.id, Object.keys(POSTS)],
  );
  const others = seated.filter(({ userId }) => !team.some((member) => member.userId === userId));
  return fillSheet<OfUser & { kind?: string }>(
    [
      ...nameColumns(ctx),
      birthColumn(ctx),
      ['Adresse', ofProfile(ctx, ({ address }) => address)],
      ['Rôle', ({ kind = '' }) => POSTS[kind] ?? 'Participant'],
    ],
    [...team, ...others],
  );
};
