import { buildExecutableSchema, readTypeDefs } from '../../src/app/graphql/executable-schema.js';
import { findDrift } from './drift.js';

const typeDefs = readTypeDefs();

describe('the server does not start', () => {
  test.each([
    ['extend type Event { budget: Int }', 'Event.budget has no @auth rule'],
    ['extend type Mutation { erase: Int }', 'Mutation.erase has no @auth rule'],
    ['extend type Mutation { erase: Int @auth(requires: [OWNER]) }', 'scope function named Mutation.erase'],
    ['type Clue @auth(requires: [PARTICIPANT]) { text: String }', 'scope function named Clue'],
  ])('with %s', (addition, message) => {
    expect(() => buildExecutableSchema(`${typeDefs}\n${addition}`)).toThrow(message);
  });
});

describe('drift', () => {
  test('is nil between the file and the classes', () => {
    expect(findDrift(typeDefs)).toEqual([]);
  });

  test.each([
    ['a field', 'isDemo: Boolean!', 'isDemo: Boolean! motto: String', 'Site.motto: String'],
    ['a nullability', 'isDemo: Boolean!', 'isDemo: Boolean', 'Site.isDemo: Boolean'],
    ['an argument', 'event(id: ID!)', 'event(id: ID!, slug: String)', 'Query.event(slug: String)'],
    ['an enum value', 'enum Role {', 'enum Role { GUEST', 'Role.GUEST'],
  ])('shows in %s', (_kind, before, after, line) => {
    expect(findDrift(typeDefs.replace(before, after))).toContain(`only in schema.graphql: ${line}`);
  });
});
