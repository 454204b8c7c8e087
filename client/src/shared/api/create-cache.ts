import { InMemoryCache } from '@apollo/client';

/** An object with no id: queries that select different fields of it add up. */
const embedded = { merge: true };

/** A list that always comes whole: the new one replaces the old. */
const whole = { merge: false };

export function createCache(): InMemoryCache {
  return new InMemoryCache({
    typePolicies: {
      Balance: embedded,
      CommunicationAbilities: embedded,
      EventAbilities: embedded,
      EventCreation: embedded,
      GuardianConsent: embedded,
      RegistrationAbilities: embedded,
      PlayerDashboard: embedded,
      RelationshipMatrix: embedded,
      Site: embedded,
      UserAbilities: embedded,
      MailState: embedded,
      Monitoring: { ...embedded, fields: { queues: whole } },
      ManagedUser: { fields: { grants: whole, registrations: whole } },
      Permission: { fields: { holders: whole } },
      UltimateAIContent: { ...embedded, fields: { openProposals: whole } },
      Account: { fields: { sessions: whole, apiTokens: whole, mutedMailTopics: whole } },
      Query: {
        fields: {
          campaigns: whole,
          deletedEvents: whole,
          faq: whole,
          myInvitations: whole,
          permissions: whole,
          platformTemplates: whole,
          myChildren: whole,
          myClaims: whole,
          teamTasks: whole,
          storyFindings: whole,
          storyTrash: whole,
        },
      },
      Event: {
        fields: {
          characters: whole,
          childRegistrations: whole,
          factions: whole,
          intrigues: whole,
          relationships: whole,
          sheetReleases: whole,
          whoIsWho: whole,
          tags: whole,
          recommendations: whole,
          team: whole,
          teamColumns: whole,
          teamInvitations: whole,
          guestInvitations: whole,
          registrationsByDay: whole,
          tiers: whole,
          options: whole,
          questions: whole,
          retiredQuestions: whole,
          storyEntries: whole,
          phases: whole,
          messageTemplates: whole,
          reminders: whole,
        },
      },
      Character: {
        fields: {
          assignments: whole,
          attachments: whole,
          contentTags: whole,
          intrigues: whole,
          motivations: whole,
          secrets: whole,
        },
      },
      Casting: {
        fields: {
          players: whole,
          proposals: whole,
          repairs: whole,
          roles: whole,
          themes: whole,
          tiers: whole,
        },
      },
      CastingPlayer: { fields: { banned: whole, knownSheets: whole, people: whole } },
      CastProposal: { fields: { result: whole } },
      Conversation: { fields: { messages: whole } },
      Faction: { fields: { attachments: whole, members: whole } },
      GamePhase: { fields: { characters: whole, clashes: whole } },
      Intrigue: { fields: { parts: whole, phases: whole } },
      Proposal: { fields: { characters: whole, items: whole, steps: whole, warnings: whole } },
      ProposalItem: { fields: { fields: whole, requiredIds: whole } },
      Sheet: { fields: { attachments: whole, changes: whole } },
      Wishes: { fields: { choices: whole, refusals: whole } },
      Registration: {
        fields: {
          answers: whole,
          options: whole,
          questions: whole,
          characters: whole,
          sheets: whole,
          ledger: whole,
          missing: whole,
          waitingRelatives: whole,
          notes: whole,
          teamValues: whole,
        },
      },
    },
  });
}
