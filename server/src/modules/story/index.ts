import type { Module } from '../../kernel/module.js';
import { eventCopied, eventUpdated } from '../events/index.js';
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
import { CheckerResolver } from './checker/checker.resolver.js';
import { DismissedFinding } from './checker/finding.js';
import { StoryEntry } from './content/story-entry.entity.js';
import { StoryEntryResolver } from './content/story-entry.resolver.js';
import { Universe } from './content/universe.entity.js';
import { EventUniverseResolver, UniverseResolver } from './content/universe.resolver.js';
import { copyStory } from './copy-story.js';
import { StoryDocument } from './documents/document.entity.js';
import { DocumentResolver, EventDocumentsResolver } from './documents/document.resolver.js';
import { SheetHandoutsResolver } from './documents/handout.resolver.js';
import { Reveal } from './documents/reveal.entity.js';
import { Faction, Membership } from './factions/faction.entity.js';
import { EventFactionsResolver, FactionResolver, MembershipResolver } from './factions/faction.resolver.js';
import { CharacterAttachmentsResolver, FactionAttachmentsResolver } from './files/attachment.resolver.js';
import { StoryFile } from './files/story-file.entity.js';
import { TextRevisionResolver } from './history/read-text-history.js';
import { TextRevision } from './history/text-revision.entity.js';
import { Intrigue, IntriguePart } from './intrigues/intrigue.entity.js';
import {
  CharacterIntriguesResolver,
  EventIntriguesResolver,
  IntriguePartResolver,
  IntrigueResolver,
} from './intrigues/intrigue.resolver.js';
import { GameLogEntry } from './log/log-entry.entity.js';
import { GameLogResolver } from './log/log.resolver.js';
import { Relationship } from './relationships/relationship.entity.js';
import { EventRelationshipsResolver, RelationshipResolver } from './relationships/relationship.resolver.js';
import { PublishingResolver, SheetReleaseResolver } from './sheets/publishing.resolver.js';
import { moveReleases, runDueReleases } from './sheets/schedule-sheets.js';
import { SheetRelease } from './sheets/sheet-release.entity.js';
import { Sheet } from './sheets/sheet.entity.js';
import {
  RegistrationSheetsResolver,
  SheetProblemResolver,
  SheetResolver,
  SheetStatusResolver,
} from './sheets/sheet.resolver.js';
import { StoryResolver } from './story.resolver.js';
import { storyScopes } from './story.scopes.js';
import { Appearance, GamePhase } from './timeline/game-phase.entity.js';
import { GamePhaseResolver, TimelineResolver } from './timeline/game-phase.resolver.js';
import { ProgrammeResolver } from './timeline/programme.resolver.js';

export { assignCharacter } from './cast/assign-character.js';
export type { Assignment } from './cast/assignment.entity.js';
export { changeCast, revertCast } from './cast/change-cast.js';
export { liveAssignments } from './cast/assignment.loaders.js';
export { CHARACTER_DEFAULTS, characterFields } from './characters/character-fields.js';
export {
  Character,
  type CharacterKind,
  characters,
  type Gender,
  GenderEnum,
  type Importance,
} from './characters/character.entity.js';
export { findCharacters, loadCharacter, loadEventCharacters } from './characters/character.loaders.js';
export { requireCharacters } from './characters/require-characters.js';
export { outdateHoldersOf } from './characters/replace-links.js';
export { createCharacter, updateCharacter } from './characters/write-character.js';
export { findDismissed, findFaults } from './checker/check-story.js';
export type { Finding } from './checker/finding.js';
export { entries, type StoryEntryKind } from './content/story-entry.entity.js';

export { universeFields, updateUniverse } from './content/universe.js';
export { createStoryEntry, entryFields } from './content/write-story-entry.js';
export { insertStory, type PortableStory } from './copy-story.js';
export { hasReader } from './documents/audience.js';
export { type DocumentKind, StoryDocument } from './documents/document.entity.js';
export { commonHandouts, type Handout, handoutOf, intendedIds, sheetHandouts } from './documents/handouts.js';
export { createDocument, documentFields } from './documents/write-document.js';
export { Faction, factions, Membership } from './factions/faction.entity.js';
export { findFactions, findMemberships } from './factions/faction.loaders.js';
export { createFaction, factionFields } from './factions/write-faction.js';
export { openStoryFile } from './files/open-story-file.js';
export { isPictureOf, readStoryFiles } from './files/read-story-files.js';
export { holderOf } from './files/story-file.entity.js';
export {
  prepareAttachment,
  preparePicture,
  storeStoryFile,
  uploadAttachment,
  uploadPicture,
  uploadSheet,
} from './files/upload-story-file.js';
export { findStories, findStory, findStoryToCopy, loadStory } from './find-stories.js';
export { IntriguePart, intrigues } from './intrigues/intrigue.entity.js';
export { liveParts } from './intrigues/intrigue.loaders.js';
export { createIntrigue, intrigueFields, updateIntrigue } from './intrigues/write-intrigue.js';
export { ComplexityEnum } from './relationships/relationship-matrix.js';
export { relationships, type RelationshipType, sidesOf } from './relationships/relationship.entity.js';
export { findRelationships } from './relationships/relationship.loaders.js';
export { createRelationship, relationshipFields } from './relationships/write-relationship.js';
export { reorderItems } from './reorder-items.js';
export { KnownSheet, loadKnownSheets } from './sheets/known-sheets.js';
export { ownRoles } from './sheets/own-sheets.js';
export { publishSheets } from './sheets/publish-sheets.js';
export { composerOf, type SheetContent } from './sheets/sheet-content.js';
export { loadHeldSheet, loadSheetStatus } from './sheets/sheet-status.js';
export { problemOfSheet } from './sheets/sheet-texts.js';
export { findEventSheets, findHeldSheet, loadRegistrationSheets } from './sheets/sheet.loaders.js';
export { setWhoIsWhoOpen } from './sheets/who-is-who.js';
export { findStaging, type Staging } from './staging.js';
export { StoryItem, StoryItems } from './story-item.js';
export { storyPaths } from './story-paths.js';
export type { Story } from './story.js';
export {
  ANY_ID,
  charactersIn,
  escapeMarkdown,
  findBrokenMark,
  MENTION,
  mentionOf,
  replaceMarkup,
} from './text/markup.js';
export { FORMS, playedGenders, resolverOf } from './text/resolve-texts.js';
export { sentencesOf } from './text/sentences.js';
export { labelOfField } from './text/text-fields.js';
export { Appearance, phases, type PhaseType } from './timeline/game-phase.entity.js';
export { phaseStart, startOfPhase } from './timeline/phase-times.js';
export { type ProgrammeEntry, programmeOf } from './timeline/programme.js';
export { createGamePhase, phaseFields } from './timeline/write-game-phase.js';
export { PHASE_TYPES, RELATIONSHIP_TYPES } from './type-labels.js';

export const storyModule: Module = {
  entities: [
    Character,
    Intrigue,
    IntriguePart,
    Faction,
    Membership,
    Relationship,
    Assignment,
    Sheet,
    SheetRelease,
    Universe,
    StoryEntry,
    GamePhase,
    Appearance,
    StoryFile,
    TextRevision,
    DismissedFinding,
    StoryDocument,
    Reveal,
    GameLogEntry,
  ],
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
    SheetProblemResolver,
    RegistrationSheetsResolver,
    PublishingResolver,
    SheetReleaseResolver,
    UniverseResolver,
    EventUniverseResolver,
    StoryEntryResolver,
    GamePhaseResolver,
    TimelineResolver,
    CharacterAttachmentsResolver,
    FactionAttachmentsResolver,
    TextRevisionResolver,
    CheckerResolver,
    StoryResolver,
    DocumentResolver,
    EventDocumentsResolver,
    SheetHandoutsResolver,
    ProgrammeResolver,
    GameLogResolver,
  ],
  scopes: storyScopes,
  sweeps: [runDueReleases],
  reactions: [
    eventCopied.handledBy(copyStory),
    eventUpdated.handledBy(moveReleases),
    registrationEnded.handledBy((tx, { id }) => endAssignments(tx, { registrationId: id })),
  ],
};
