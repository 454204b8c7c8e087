import { addressesOf, blindMailTo } from './contact';

test('a family is written to once, and someone with no address is left out', () => {
  const people = [
    { user: { email: 'anne@example.org' } },
    { user: { email: null }, guardianConsent: { email: 'anne@example.org' } },
    { user: { email: null }, guardianConsent: { email: 'paul@example.org' } },
    { user: { email: null }, guardianConsent: null },
  ];
  expect(addressesOf(people)).toEqual(['anne@example.org', 'paul@example.org']);
});

test('a link escapes its addresses, and is not made when it could be cut', () => {
  expect(blindMailTo(['a&b@example.org', 'c@example.org'])).toBe(
    'mailto:?bcc=a%26b@example.org,c@example.org',
  );
  expect(blindMailTo(Array.from({ length: 200 }, (_, index) => `joueur${index}@example.org`))).toBeNull();
});
