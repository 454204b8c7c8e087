import { CombinedGraphQLErrors } from '@apollo/client';
import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { createAutosaver, type Autosaver, type Draft } from './create-autosaver';

type Values = Draft['values'];

const START = { name: 'Irène', story: 'Début', secrets: ['Un', 'Deux'], status: 'TO_WRITE' };

let row: { version: number; values: Values };
let network: 'up' | 'down' | 'loses answers';
let kept: Draft | null;
let sent: Values[];

const refusal = (code: string, fields = {}): Error =>
  new CombinedGraphQLErrors({ errors: [{ message: code, extensions: { code, fields } }] });

function store(changes: Values): void {
  row = { version: row.version + 1, values: { ...row.values, ...changes } };
}

function open(): Autosaver {
  const saver: Autosaver = createAutosaver(
    kept ?? { base: row, values: row.values, unanswered: {}, conflicts: [] },
    {
      check: () => ({}),
      async send(changes, version) {
        await Promise.resolve();
        if (network === 'down') throw new TypeError('Failed to fetch');
        if (version !== row.version) throw refusal('CONFLICT');
        if (changes.name === '') throw refusal('VALIDATION', { name: 'Obligatoire.' });
        sent.push(changes);
        store(changes);
        if (network === 'loses answers') throw new TypeError('Failed to fetch');
        return row;
      },
      refresh: () => Promise.resolve(saver.receive(row)),
      show: () => undefined,
      keep(draft) {
        kept = draft;
        return true;
      },
      isText: (path) => path !== 'status',
      isCurrent: () => true,
    },
  );
  saver.receive(row);
  return saver;
}

async function type(saver: Autosaver, changes: Values): Promise<void> {
  saver.edit({ ...saver.get().values, ...changes });
  await jest.advanceTimersByTimeAsync(10_000);
}

beforeEach(() => {
  jest.useFakeTimers();
  [row, network, kept, sent] = [{ version: 1, values: START }, 'up', null, []];
});

afterEach(() => void jest.useRealTimers());

it('sends only what changed, and then keeps no draft', async () => {
  const saver = open();
  await type(saver, {});
  await type(saver, { story: 'Suite' });
  expect([sent, kept]).toEqual([[{ story: 'Suite' }], null]);
});

it('merges edits of different texts without a word', async () => {
  const saver = open();
  store({ name: 'Inès', secrets: ['Un', 'Le leur'], status: 'DONE' });
  await type(saver, { story: 'Suite', secrets: ['Le mien', 'Deux'], status: 'TO_REVIEW' });
  expect(row.values).toEqual({
    name: 'Inès',
    story: 'Suite',
    secrets: ['Le mien', 'Le leur'],
    status: 'TO_REVIEW',
  });
});

it('merges edits of different paragraphs of one text', async () => {
  store({ story: 'Un\n\nDeux' });
  const saver = open();
  store({ story: 'Le leur\n\nDeux' });
  await type(saver, { story: 'Un\n\nLe mien' });
  expect([row.values.story, saver.get().conflicts]).toEqual(['Le leur\n\nLe mien', []]);
});

it('keeps the items that two writers add to one list', async () => {
  const saver = open();
  store({ secrets: ['Un', 'Deux', 'Le leur'] });
  await type(saver, { secrets: ['Un', 'Deux', 'Le mien'] });
  expect(row.values.secrets).toEqual(['Un', 'Deux', 'Le leur', 'Le mien']);
});

it('holds both versions of one text, through a reload, until the writer chooses', async () => {
  const saver = open();
  store({ story: 'La leur' });
  await type(saver, { story: 'La mienne', name: 'Inès' });
  expect(row.values).toMatchObject({ story: 'La leur', name: 'Inès' });

  const reopened = open();
  expect(reopened.get()).toMatchObject({ conflicts: ['story'], values: { story: 'La mienne' } });
  reopened.settle('story');
  await type(reopened, {});
  expect(row.values.story).toBe('La mienne');
});

it('keeps a draft offline, and sends it when the network is back', async () => {
  const saver = open();
  network = 'down';
  await type(saver, { story: 'Suite' });
  expect(kept?.values.story).toBe('Suite');
  network = 'up';
  await type(saver, {});
  expect([row.values.story, kept]).toEqual(['Suite', null]);
});

it('does not take its own unanswered save for another writer’s', async () => {
  const saver = open();
  network = 'loses answers';
  saver.edit({ ...START, story: 'Suite' });
  await saver.save();
  network = 'up';
  await type(saver, { story: 'Suite et fin' });
  expect([row.values.story, saver.get().conflicts]).toEqual(['Suite et fin', []]);
});

it('saves the other fields when one is refused', async () => {
  const saver = open();
  await type(saver, { name: '', story: 'Suite' });
  expect([sent, saver.get().errors]).toEqual([[{ story: 'Suite' }], { name: 'Obligatoire.' }]);
});
