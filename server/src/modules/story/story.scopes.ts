import { type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { scopeOfRegistration } from '../registrations/index.js';
import { findAssignment } from './cast/assign-character.js';
import { characters } from './characters/character.entity.js';
import { entries } from './content/story-entry.entity.js';
import { documents } from './documents/document.entity.js';
import { factions } from './factions/faction.entity.js';
import { storyFiles } from './files/story-file.entity.js';
import { intrigues } from './intrigues/intrigue.entity.js';
import { findNote } from './log/notes.js';
import { relationships } from './relationships/relationship.entity.js';
import { holderOfSheet } from './sheets/own-sheets.js';
import { findRelease } from './sheets/schedule-sheets.js';
import { phases } from './timeline/game-phase.entity.js';

const NAMING_THEIR_EVENT = [
  ...['Assignment', 'Character', 'Faction', 'GamePhase', 'Intrigue', 'IntriguePart', 'KnownSheet'],
  ...['Relationship', 'RelationshipMatrix', 'SheetRelease', 'StoryEntry'],
  ...['Document', 'GameLogEntry', 'Query.gameLog', 'Mutation.addGameNote'],
  ...['Query.searchStory', 'Query.storyFindings', 'Query.storyTrash', 'Query.textHistory'],
  ...['Mutation.applyTimelineTemplate', 'Mutation.dismissFinding', 'Mutation.updateUniverse'],
  ...['Mutation.reorderStory', 'Mutation.restoreStoryItem', 'Mutation.setWhoIsWhoOpen'],
  ...['Mutation.fillRoles', 'Mutation.publishSheets', 'Mutation.scheduleSheets', 'Mutation.withdrawSheets'],
];

const ofCharacterId: ScopeFinder = async ({ characterId }: { characterId: string }, ctx) =>
  scopeOfEventId(await characters.find(ctx, characterId));

export const storyScopes: Record<string, ScopeFinder> = {
  ...Object.fromEntries(NAMING_THEIR_EVENT.map((name) => [name, scopeOfEventId])),
  ...characters.editingScopes('Character'),
  ...factions.editingScopes('Faction'),
  ...relationships.editingScopes('Relationship'),
  ...intrigues.editingScopes('Intrigue'),
  ...entries.editingScopes('StoryEntry'),
  ...phases.editingScopes('GamePhase'),
  ...documents.editingScopes('Document'),
  'Mutation.revealDocument': documents.scopeOfId,
  'Mutation.takeBackDocument': documents.scopeOfId,
  'Mutation.deleteGameNote': async ({ id }: { id: string }, ctx) => scopeOfEventId(await findNote(ctx, id)),
  'Mutation.endAssignment': async ({ id }: { id: string }, ctx) =>
    scopeOfEventId(await findAssignment(ctx, id)),
  Sheet: scopeOfRegistration,
  'Query.intrigue': intrigues.scopeOfId,
  'Query.sheetPreview': ofCharacterId,
  'Mutation.assignCharacter': ofCharacterId,
  'Mutation.deleteAttachment': storyFiles.scopeOfId,
  'Mutation.cancelSheetRelease': async ({ id }: { id: string }, ctx) =>
    scopeOfEventId(await findRelease(ctx, id)),
  'Mutation.markSheetRead': async ({ id }: { id: string }, ctx) =>
    scopeOfRegistration(await holderOfSheet(ctx, id)),
};
