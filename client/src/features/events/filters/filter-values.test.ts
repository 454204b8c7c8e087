import {
  countFilters,
  findFilterErrors,
  readFilterValues,
  toEventFilter,
  type FilterValues,
} from './filter-values';

const read = (query: string): FilterValues => readFilterValues(new URLSearchParams(query));

test('an address becomes the API’s filter', () => {
  const filter = toEventFilter(
    read('status=FULL&difficulty=EXPERT&location=+Lyon&min=12,50&max=85&from=2027-05-01&tag=a&tag=b'),
  );
  expect(filter).toEqual({
    status: 'FULL',
    difficulty: 'EXPERT',
    location: 'Lyon',
    minPriceCents: 1250,
    maxPriceCents: 8500,
    from: '2027-05-01',
    tags: ['a', 'b'],
  });
  expect(countFilters(filter)).toBe(8);
});

test('a maximum of zero asks for free events', () => {
  const filter = toEventFilter(read('max=0'));
  expect(filter).toEqual({ maxPriceCents: 0 });
  expect(countFilters(filter)).toBe(1);
});

test.each([
  'status=nope',
  'status=FULL&period=past',
  'difficulty=constructor',
  'min=-3',
  'from=0002-05-01',
  'from=2027-02-30',
  'to=2027-13-01',
  'tag=',
])('%s filters nothing', (query) => {
  expect(countFilters(toEventFilter(read(query)))).toBe(0);
});

test.each([
  ['min=abc&max=?', ['min', 'max']],
  ['min=50&max=20', ['max']],
  ['from=2027-05-02&to=2027-05-01', ['to']],
  ['min=20&max=20&from=2027-05-01&to=2027-05-01', []],
])('%s has errors on %j', (query, fields) => {
  expect(Object.keys(findFilterErrors(read(query)))).toEqual(fields);
});
