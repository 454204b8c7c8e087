import type { Transaction } from '../../../kernel/context.js';
import { typeset } from '../../../kernel/french.js';
import { graphqlEnum } from '../../../kernel/graphql-enum.js';
import { type GameEvent, lockEvent } from '../../events/index.js';
import { valuesOf } from './question-fields.js';
import type { QuestionInput } from './question.entity.js';
import { findQuestions, liveQuestions } from './read-questions.js';
import { appendQuestion } from './write-question.js';

export const StarterSetEnum = graphqlEnum('StarterSet', [
  'EXPERIENCE',
  'PLAY_STYLE',
  'THEMES_TO_AVOID',
  'DIET',
  'FIRST_AID',
  'CAR_SHARING',
  'PHOTO',
]);
export type StarterSet = keyof typeof StarterSetEnum;

const DRIVES = 'Je propose des places';
const RIDES = 'Je cherche une place';

function taste(label: string): QuestionInput {
  return { kind: 'SCALE', label, scaleMax: 5, lowLabel: 'Très peu', highLabel: 'Beaucoup' };
}

/** A condition reads the first question of its set. */
const SETS: Record<StarterSet, QuestionInput[]> = {
  EXPERIENCE: [
    {
      kind: 'SINGLE_CHOICE',
      label: 'Combien de GN avez-vous joués ?',
      isRequired: true,
      choices: ['C’est mon premier', 'De 1 à 3', 'De 4 à 10', 'Plus de 10'],
    },
    { kind: 'LONG_TEXT', label: 'Quels rôles avez-vous aimé jouer, ou aimeriez-vous essayer ?' },
  ],
  PLAY_STYLE: [
    taste('Aimez-vous l’enquête et les énigmes ?'),
    taste('Aimez-vous la politique et la négociation ?'),
    taste('Aimez-vous l’action et le combat ?'),
    taste('Aimez-vous le drame et les émotions fortes ?'),
    {
      kind: 'SINGLE_CHOICE',
      label: 'Quelle place souhaitez-vous dans l’histoire ?',
      choices: ['Au premier plan', 'Dans un groupe', 'Plutôt en retrait', 'Peu importe'],
    },
  ],
  THEMES_TO_AVOID: [
    {
      kind: 'MULTIPLE_CHOICE',
      label: 'Quels thèmes ne voulez-vous pas jouer ?',
      help: 'Vous n’avez pas à vous justifier.',
      isSensitive: true,
      choices: [
        'Romance',
        'Violence physique',
        'Violences sexuelles',
        'Deuil',
        'Suicide',
        'Addiction',
        'Discriminations',
        'Horreur',
      ],
    },
    { kind: 'LONG_TEXT', label: 'Avez-vous d’autres limites à nous signaler ?', isSensitive: true },
  ],
  DIET: [
    {
      kind: 'MULTIPLE_CHOICE',
      label: 'Suivez-vous un régime particulier ?',
      topic: 'DIET',
      choices: ['Végétarien', 'Végétalien', 'Sans porc', 'Sans gluten', 'Sans lactose', 'Sans alcool'],
    },
    { kind: 'LONG_TEXT', label: 'Avez-vous des allergies alimentaires ?', topic: 'DIET' },
  ],
  FIRST_AID: [
    {
      kind: 'LONG_TEXT',
      label: 'Que doivent savoir les secouristes ?',
      help: 'Traitement en cours, asthme, épilepsie, allergie grave…',
      topic: 'FIRST_AID',
    },
    { kind: 'SHORT_TEXT', label: 'Qui prévenir en cas d’urgence (nom et téléphone) ?', topic: 'FIRST_AID' },
  ],
  CAR_SHARING: [
    { kind: 'SINGLE_CHOICE', label: 'Souhaitez-vous covoiturer ?', choices: [DRIVES, RIDES, 'Non merci'] },
    {
      kind: 'SHORT_TEXT',
      label: 'De quelle ville partez-vous ?',
      isRequired: true,
      conditionValues: [DRIVES, RIDES],
    },
    {
      kind: 'SINGLE_CHOICE',
      label: 'Combien de places proposez-vous ?',
      isRequired: true,
      choices: ['1', '2', '3', '4 ou plus'],
      conditionValues: [DRIVES],
    },
  ],
  PHOTO: [
    {
      kind: 'CONSENT',
      label: 'J’accepte d’apparaître sur les photos et vidéos du jeu.',
      help: 'Elles peuvent être publiées par l’organisation.',
      topic: 'PHOTO',
    },
  ],
};

export async function addStarterSet(tx: Transaction, eventId: string, set: StarterSet): Promise<GameEvent> {
  const event = await lockEvent(tx, eventId);
  const [first] = SETS[set];
  for (const input of SETS[set]) {
    const known = liveQuestions(await findQuestions(tx, [eventId]));
    const label = typeset(input.label);
    if (known.some((question) => question.label === label)) continue;
    const source = known.find((question) => question.label === typeset(first?.label ?? ''));
    const conditionValues = input.conditionValues?.filter(
      (value) => source && valuesOf(source).includes(value),
    );
    await appendQuestion(tx, eventId, {
      ...input,
      label,
      conditionValues,
      conditionQuestionId: conditionValues?.length ? source?.id : null,
    });
  }
  return event;
}
