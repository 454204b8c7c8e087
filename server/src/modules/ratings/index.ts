import { type Module, scopeOfEventId, scopeOfUserId } from '../../kernel/module.js';
import { Rating } from './rating.entity.js';
import { RatingResolver } from './rating.resolver.js';

export { rateEvent } from './rate-event.js';
export { Rating } from './rating.entity.js';

export const ratingsModule: Module = {
  entities: [Rating],
  resolvers: [RatingResolver],
  scopes: { Rating: scopeOfUserId, 'Mutation.rateEvent': scopeOfEventId },
};
