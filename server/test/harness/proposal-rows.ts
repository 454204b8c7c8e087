import { randomUUID } from 'node:crypto';

const LONG_AGO = '2027-03-01';

/** A past request of `user`, with one call to a model. It counts in no limit of today. */
export async function buildGeneration(app, user, event_id) {
  const id = randomUUID();
  const common = { event_id, label: 'Titre', duration_ms: 1, created_at: LONG_AGO };
  const engine = { provider: 'MISTRAL', model: 'small' };
  await app.insert('generations', {
    ...common,
    ...engine,
    id,
    user_id: user.id,
    outcome: 'SUCCEEDED',
    credits: 1,
  });
  await app.insert('model_calls', { ...common, id: randomUUID(), generation_id: id, prompt: 'Un titre ?' });
  return id;
}

/** A finished proposal of a new title, without the cost of writing it. */
export async function buildProposal(app, author, event_id) {
  const [proposalId, proposalItemId] = [randomUUID(), randomUUID()];
  const common = { event_id, proposal_id: proposalId };
  await app.insert('proposals', {
    id: proposalId,
    event_id,
    author_id: author.id,
    task: 'TITLE',
    options: { complexity: 'MEDIUM', focus: 'BALANCED', style: 'DRAMATIC' },
    provider: 'BUILT_IN',
    created_at: LONG_AGO,
  });
  await app.insert('proposal_items', {
    ...common,
    id: proposalItemId,
    kind: 'EVENT',
    key: 'title',
    state: 'PENDING',
    proposed: { text: 'Le dernier bal' },
    before: { text: 'Le jeu' },
    is_generated: false,
    version: 1,
  });
  await app.insert('proposal_runs', {
    ...common,
    id: randomUUID(),
    generation_id: await buildGeneration(app, author, event_id),
    is_built_in: true,
    seed: 1,
    steps: JSON.stringify([{ kind: 'EVENT_TITLE' }]),
    baseline: {},
    done_count: 1,
    paid_count: 0,
    failed_tries: 0,
    status: 'READY',
  });
  return { proposalId, proposalItemId };
}
