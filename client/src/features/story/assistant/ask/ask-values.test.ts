import { askSchema, initialValues } from './ask-values';
import { TASKS, type TaskLook } from './tasks';

function read(task: TaskLook, characterCount: string): number | string | null | undefined {
  const { data, error } = askSchema(task).safeParse({ ...initialValues(undefined), characterCount });
  return error?.issues[0]?.message ?? data?.characterCount;
}

test('an empty count is one character, or is left to the server for a whole cast', () => {
  expect(read(TASKS.CHARACTERS, ' ')).toBe(1);
  expect(read(TASKS.CAST, '')).toBeUndefined();
  expect(read(TASKS.TITLE, '')).toBeUndefined();
});

test('each task has its own bounds', () => {
  expect(read(TASKS.CHARACTERS, '20')).toBe(20);
  expect(read(TASKS.CAST, '21')).toBe(21);
  expect(read(TASKS.IMPROVE, '0')).toBe(0);
});

test.each(['0', '21', '2,5', '-1', 'six'])('%s is not a number of characters', (typed) => {
  expect(read(TASKS.CHARACTERS, typed)).toBe('Saisissez un nombre entier entre 1 et 20.');
});
