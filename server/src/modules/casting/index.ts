import { type Module, type ScopeFinder, scopeOfEventId } from '../../kernel/module.js';
import { eventCopied } from '../events/index.js';
import { scopeOfRegistration, scopeOfRegistrationId } from '../registrations/index.js';
import { CastProposal, findProposal } from './proposals/proposal.entity.js';
import {
  CastPlaceResolver,
  CastProposalResolver,
  CastResultResolver,
} from './proposals/proposal.resolver.js';
import { solveJob, wakeDueCasts } from './proposals/solve-job.js';
import { CastingResolver } from './setup/casting.resolver.js';
import { PlayerRules } from './setup/player-rules.entity.js';
import { CastingPlayerResolver } from './setup/player.resolver.js';
import { findAnyTier } from './setup/set-rules.js';
import { CastingSettings, findSettings, insertWishThemes } from './setup/settings.js';
import { Wishes } from './wishes/wishes.entity.js';
import { RegistrationWishesResolver, WishAbilityResolver, WishesResolver } from './wishes/wishes.resolver.js';

export { Board } from './rules/board.js';
export { plainPlayer, plainRole, type Problem } from './rules/problem.js';
export { solveCast } from './rules/solve.js';
export { playsOf } from './setup/find-entrants.js';
export { updateCasting, wishThemes } from './setup/set-rules.js';
export { findSettings as findCastingSettings, insertWishThemes } from './setup/settings.js';
export { findAwaitedWishes } from './wishes/ask-for-wishes.js';
export {
  findContradiction,
  handOverWishes,
  revised,
  saveWishes,
  storeWishes,
  wishFields,
} from './wishes/save-wishes.js';
export { findTargets, type Targets } from './wishes/targets.js';
export { findWishes, type HeldWishes, wishesOf } from './wishes/wishes.entity.js';

const NAMING_THEIR_EVENT = [
  ...['Casting', 'CastingPlayer', 'CastingRole'],
  ...['CastProposal', 'CastResult', 'CastPlace', 'CastVacancy', 'CastOption'],
  ...['Query.casting', 'Mutation.updateCasting', 'Mutation.askForWishes', 'Mutation.proposeCast'],
];

const NAMING_A_PROPOSAL = [
  ...['Query.castProposal', 'Query.castOptions'],
  ...['Mutation.discardCast', 'Mutation.moveInCast', 'Mutation.applyCast', 'Mutation.undoCast'],
];

const ofProposal: ScopeFinder = async ({ id }: { id: string }, ctx) =>
  scopeOfEventId(await findProposal(ctx, id));

export const castingModule: Module = {
  entities: [Wishes, CastingSettings, PlayerRules, CastProposal],
  resolvers: [
    WishesResolver,
    RegistrationWishesResolver,
    WishAbilityResolver,
    CastingResolver,
    CastingPlayerResolver,
    CastProposalResolver,
    CastResultResolver,
    CastPlaceResolver,
  ],
  scopes: {
    ...Object.fromEntries(NAMING_THEIR_EVENT.map((name) => [name, scopeOfEventId])),
    ...Object.fromEntries(NAMING_A_PROPOSAL.map((name) => [name, ofProposal])),
    Wishes: scopeOfRegistration,
    'Mutation.saveWishes': scopeOfRegistrationId,
    'Mutation.updatePlayerRules': scopeOfRegistrationId,
    'Mutation.linkWishedPerson': scopeOfRegistrationId,
    'Mutation.setTierPlays': async ({ tierId }: { tierId: string }, ctx) =>
      scopeOfEventId(await findAnyTier(ctx, tierId)),
  },
  jobs: [solveJob],
  sweeps: [wakeDueCasts],
  reactions: [
    eventCopied.handledBy(async (tx, { original, copy }) =>
      insertWishThemes(tx, copy.id, (await findSettings(tx, original.id)).themes),
    ),
  ],
};
