import type { ParticipantsEventFragment } from '../participants.generated';
import type { TeamColumnFragment } from '../team-columns/team-columns.generated';
import { valueOf } from '../team-columns/value-of';
import type { Column } from './column';
import { contactColumns, moneyColumns, standingColumns } from './standard-columns';
import type { TableSetupFragment } from './table.generated';

type ItemOf<List extends 'options' | 'questions'> = NonNullable<TableSetupFragment[List]>[number];

function teamColumn({ id, name, isRequirement }: TeamColumnFragment): Column {
  return {
    key: id,
    label: name,
    group: 'Suivi de l’équipe',
    width: 9,
    isDefault: true,
    needs: 'teamValues',
    text: (row) => valueOf(row, id).text,
    ...(isRequirement && { requirementId: id, rank: (row) => Number(valueOf(row, id).isTicked) }),
  };
}

function optionColumn({ id, name }: ItemOf<'options'>): Column {
  return {
    key: id,
    label: name,
    group: 'Options',
    width: 9,
    needs: 'options',
    text: ({ options }) => options?.find(({ optionId }) => optionId === id)?.quantity.toString(),
  };
}

function answerColumn({ id, label, kind }: ItemOf<'questions'>): Column {
  const text: Column['text'] = ({ answers }) => answers?.find(({ questionId }) => questionId === id)?.text;
  return {
    key: id,
    label,
    group: 'Questionnaire',
    width: kind === 'LONG_TEXT' ? 20 : 13,
    needs: 'answers',
    text,
    ...(kind === 'DATE' && { rank: (row) => text(row)?.split('/').reverse().join('') }),
  };
}

/** Every column that the viewer may read in this event. */
export function columnsOf(event: ParticipantsEventFragment, setup: TableSetupFragment): Column[] {
  const { manageRegistrations, manageMoney, readHealth } = event.viewerCan;
  const questions = (setup.questions ?? []).filter(({ isSensitive }) =>
    isSensitive ? readHealth : manageRegistrations,
  );
  return [
    ...standingColumns(event),
    ...(manageMoney ? moneyColumns() : []),
    ...(setup.teamColumns ?? []).map(teamColumn),
    ...(manageRegistrations ? contactColumns(event) : []),
    ...(setup.options ?? []).map(optionColumn),
    ...questions.map(answerColumn),
  ];
}
