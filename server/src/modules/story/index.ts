import type { Module } from '../../kernel/module.js';
import { eventCopied } from '../events/index.js';
import { registrationEnded } from '../registrations/index.js';
import { endAssignments } from './cast/assign-character.js';
import { Assignment } from './cast/assignment.entity.js';
import {
  AssignmentResolver,
  CharacterCastResolver,
  RegistrationCastResolver,
} from './cast/assignment.resolver.js';
import { Character } from './characters/character.entity.js';
import { CharacterResolver, EventCharactersResolver } from './characters/character.resolver.js';
import { copyStory } from './copy-story.js';
import { Faction, Membership } from './factions/faction.entity.js';
import { EventFactionsResolver, FactionResolver, MembershipResolver } from './factions/faction.resolver.js';
import { Intrigue, IntriguePart } from './intrigues/intrigue.entity.js';
import {
  CharacterIntriguesResolver,
  EventIntriguesResolver,
  IntriguePartResolver,
  IntrigueResolver,
} from './intrigues/intrigue.resolver.js';
import { Relationship } from './relationships/relationship.entity.js';
import { EventRelationshipsResolver, RelationshipResolver } from './relationships/relationship.resolver.js';
import { Sheet } from './sheets/sheet.entity.js';
import { SheetResolver, SheetStatusResolver } from './sheets/sheet.resolver.js';
import { storyScopes } from './story.scopes.js';

export { assignCharacter } from './cast/assign-character.js';
export { liveAssignments } from './cast/assignment.loaders.js';
export { loadEventCharacters } from './characters/character.loaders.js';
export { createCharacter } from './characters/write-character.js';
export { createFaction } from './factions/write-faction.js';
export { loadEventIntrigues } from './intrigues/intrigue.loaders.js';
export { createIntrigue } from './intrigues/write-intrigue.js';
export type { RelationshipType } from './relationships/relationship.entity.js';
export { createRelationship } from './relationships/write-relationship.js';
export { ownRoles } from './sheets/own-sheets.js';
export { publishSheets } from './sheets/publish-sheets.js';
export { loadSheetStatus } from './sheets/sheet-status.js';

export const storyModule: Module = {
  entities: [Character, Intrigue, IntriguePart, Faction, Membership, Relationship, Assignment, Sheet],
  resolvers: [
    CharacterResolver,
    EventCharactersResolver,
    IntrigueResolver,
    IntriguePartResolver,
    CharacterIntriguesResolver,
    EventIntriguesResolver,
    AssignmentResolver,
    CharacterCastResolver,
    RegistrationCastResolver,
    FactionResolver,
    MembershipResolver,
    EventFactionsResolver,
    RelationshipResolver,
    EventRelationshipsResolver,
    SheetResolver,
    SheetStatusResolver,
  ],
  scopes: storyScopes,
  reactions: [
    eventCopied.handledBy(copyStory),
    registrationEnded.handledBy((tx, { id }) => endAssignments(tx, { registrationId: id })),
  ],
};
