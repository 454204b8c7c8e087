import { type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { scopeOfRegistration } from '../registrations/index.js';
import { characters } from './characters/character.entity.js';
import { intrigues } from './intrigues/intrigue.entity.js';
import { holderOfSheet } from './sheets/own-sheets.js';

const ofCharacter: ScopeFinder = async ({ id }: { id: string }, ctx) =>
  scopeOfEventId(await characters.find(ctx, id));
const ofIntrigue: ScopeFinder = async ({ id }: { id: string }, ctx) =>
  scopeOfEventId(await intrigues.find(ctx, id));

export const storyScopes: Record<string, ScopeFinder> = {
  Character: scopeOfEventId,
  Intrigue: scopeOfEventId,
  IntriguePart: scopeOfEventId,
  Assignment: scopeOfEventId,
  Sheet: scopeOfRegistration,
  'Mutation.markSheetRead': async ({ id }: { id: string }, ctx) =>
    scopeOfRegistration(await holderOfSheet(ctx, id)),
  'Mutation.createCharacter': scopeOfEventId,
  'Mutation.updateCharacter': ofCharacter,
  'Mutation.deleteCharacter': ofCharacter,
  'Mutation.createIntrigue': scopeOfEventId,
  'Mutation.updateIntrigue': ofIntrigue,
  'Mutation.deleteIntrigue': ofIntrigue,
  'Mutation.assignCharacter': async ({ characterId }: { characterId: string }, ctx) =>
    scopeOfEventId(await characters.find(ctx, characterId)),
  'Mutation.publishSheets': scopeOfEventId,
};
