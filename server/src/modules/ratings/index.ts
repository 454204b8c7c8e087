import { type Module, scopeOfEventId, scopeOfUserId } from '../../kernel/module.js';
import { Rating } from './rating.entity.js';
import { RatingResolver } from './rating.resolver.js';
import { EventReviewsResolver, ReviewResolver } from './review.resolver.js';

export { rateEvent } from './rate-event.js';
export { Rating } from './rating.entity.js';
export { loadScoreCounts } from './rating.loaders.js';

export const ratingsModule: Module = {
  entities: [Rating],
  resolvers: [RatingResolver, ReviewResolver, EventReviewsResolver],
  scopes: { Rating: scopeOfUserId, Review: scopeOfEventId, 'Mutation.rateEvent': scopeOfEventId },
};
