import { expect, test } from '@jest/globals';
import { BLANK_EVENT } from '../form/event-values';
import { wizardSchema } from './wizard-values';

const TYPED = { ...BLANK_EVENT, title: 'Le Bal', freeCancellationHours: 'deux', cancellationPolicy: 'Rien.' };

test('the cancellation fields count only when there is a price', () => {
  expect(wizardSchema.parse(TYPED)).toMatchObject({ freeCancellationHours: 48, cancellationPolicy: null });
  expect(wizardSchema.safeParse({ ...TYPED, priceCents: '85.50' }).error?.issues).toMatchObject([
    { path: ['freeCancellationHours'] },
  ]);
});
