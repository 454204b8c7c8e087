import { expect, test } from '@jest/globals';
import { askedAmong } from '../fields/answer-values';
import { changedAnswers, toAnswerValues, withoutStaleConsents } from './answer-changes';

const QUESTIONS = [
  { id: 'story', kind: 'LONG_TEXT' as const },
  { id: 'diet', kind: 'MULTIPLE_CHOICE' as const },
  { id: 'photo', kind: 'CONSENT' as const },
];

const saved = toAnswerValues(QUESTIONS, [
  { questionId: 'story', values: ['Deux\nlignes'], askedAs: 'Autrefois' },
  { questionId: 'diet', values: ['Végane', 'Sans gluten'], askedAs: null },
  { questionId: 'photo', values: ['Oui'], askedAs: 'Autrefois' },
]);

test('the order of ticks and stray spaces change nothing', () => {
  const typed = { ...saved, story: 'Deux\nlignes ', diet: 'Sans gluten\nVégane' };
  expect(changedAnswers(QUESTIONS, saved, typed)).toEqual([]);
});

test('a reworded consent is unticked, and is sent whether or not it is given again', () => {
  const reworded = QUESTIONS.slice(2);
  const shown = withoutStaleConsents(saved, reworded);
  expect(changedAnswers(QUESTIONS, shown, shown, reworded)).toEqual([{ questionId: 'photo', values: [] }]);
  expect(changedAnswers(QUESTIONS, shown, { ...shown, story: ' ', photo: 'Oui' }, reworded)).toEqual([
    { questionId: 'story', values: [] },
    { questionId: 'photo', values: ['Oui'] },
  ]);
});

test('a refusal outlives a rewording', () => {
  expect(withoutStaleConsents({ photo: 'Non' }, QUESTIONS.slice(2))).toEqual({ photo: 'Non' });
});

test('a question is asked only when the one that it reads is asked too', () => {
  const chain = [
    { id: 'travel', conditionQuestionId: null, conditionValues: [] },
    { id: 'seats', conditionQuestionId: 'travel', conditionValues: ['Voiture', 'Camion'] },
    { id: 'from', conditionQuestionId: 'seats', conditionValues: ['Oui'] },
  ];
  expect(askedAmong(chain, { travel: 'Train\nVoiture', seats: 'Oui' })).toEqual(chain);
  expect(askedAmong(chain, { travel: 'Train', seats: 'Oui' })).toEqual([chain[0]]);
});
