import { type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { scopeOfRegistration } from '../registrations/index.js';
import { characters } from './characters/character.entity.js';
import { factions } from './factions/faction.entity.js';
import { intrigues } from './intrigues/intrigue.entity.js';
import { relationships } from './relationships/relationship.entity.js';
import { holderOfSheet } from './sheets/own-sheets.js';
import type { StoryItem, StoryItems } from './story-item.js';

function scopeOfItem<Item extends StoryItem>(
  items: StoryItems<Item>,
  find: 'find' | 'findAny' = 'find',
): ScopeFinder {
  return async ({ id }: { id: string }, ctx) => scopeOfEventId(await items[find](ctx, id));
}

const ofCharacter = scopeOfItem(characters);
const ofIntrigue = scopeOfItem(intrigues);

export const storyScopes: Record<string, ScopeFinder> = {
  Character: scopeOfEventId,
  Intrigue: scopeOfEventId,
  IntriguePart: scopeOfEventId,
  Assignment: scopeOfEventId,
  Faction: scopeOfEventId,
  Relationship: scopeOfEventId,
  RelationshipMatrix: scopeOfEventId,
  Sheet: scopeOfRegistration,
  'Mutation.markSheetRead': async ({ id }: { id: string }, ctx) =>
    scopeOfRegistration(await holderOfSheet(ctx, id)),
  'Mutation.createCharacter': scopeOfEventId,
  'Mutation.updateCharacter': ofCharacter,
  'Mutation.deleteCharacter': ofCharacter,
  'Mutation.createIntrigue': scopeOfEventId,
  'Mutation.updateIntrigue': ofIntrigue,
  'Mutation.deleteIntrigue': ofIntrigue,
  'Mutation.createFaction': scopeOfEventId,
  'Mutation.updateFaction': scopeOfItem(factions),
  'Mutation.deleteFaction': scopeOfItem(factions),
  'Mutation.restoreFaction': scopeOfItem(factions, 'findAny'),
  'Mutation.createRelationship': scopeOfEventId,
  'Mutation.updateRelationship': scopeOfItem(relationships),
  'Mutation.deleteRelationship': scopeOfItem(relationships),
  'Mutation.restoreRelationship': scopeOfItem(relationships, 'findAny'),
  'Mutation.assignCharacter': async ({ characterId }: { characterId: string }, ctx) =>
    scopeOfEventId(await characters.find(ctx, characterId)),
  'Mutation.publishSheets': scopeOfEventId,
};
