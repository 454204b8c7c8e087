import { expect, test } from '@jest/globals';
import { BLANK_EVENT } from '../form/event-values';
import { isStepValid, wizardSchema } from './wizard-values';

const TYPED = { ...BLANK_EVENT, title: 'Le Bal', freeCancellationHours: 'deux', cancellationPolicy: 'Rien.' };

test('the cancellation fields count only when there is a price', () => {
  expect(wizardSchema.parse(TYPED)).toMatchObject({ freeCancellationHours: 48, cancellationPolicy: null });
  expect(wizardSchema.safeParse({ ...TYPED, priceCents: '85.50' }).error?.issues).toMatchObject([
    { path: ['freeCancellationHours'] },
  ]);
});

test.each([
  { minParticipants: '12', maxParticipants: '8' },
  { eventDate: '2027-05-01T14:00', registrationDeadline: '2027-05-01T14:01' },
  { priceCents: '-5' },
])('%j holds the wizard at its step', (typed) => {
  expect([0, 1, 2, 3].map((step) => isStepValid(step, { ...TYPED, ...typed }))).toEqual([
    true,
    true,
    false,
    true,
  ]);
});
