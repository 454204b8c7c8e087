import { authorReply } from './model-author.js';
import { startModelDouble } from './model-double.js';

export const ITEM = `id version kind state title isNew parentId requiredIds obstacle conflictKey isRewriting rewriteProblem
  fields { name proposed current }`;

const PROPOSAL = `id status problem retryAt pendingCount acceptedCount warnings engine { provider label }
  steps { stage status } items { ${ITEM} }`;

export const STORY = `title description universe { context atmosphere worldbuilding ambiance isGenerated }
  characters { id name description background motivations secrets costume isPublic isGenerated }
  factions { name description membersText members { character { id } } }
  relationships { id description textA textB characterA { id } characterB { id } }
  intrigues { id title importance description phases resolution parts { text character { id } } }
  storyEntries { kind title description significance }
  phases { title description day startTime durationMinutes place { id } characters { id } }
  messageTemplates { title content } reminders { message isAutomated }`;

/** What one user does with the assistant in one event. */
export function assistantOf(app, { owner, eventId }, user = owner) {
  const read = (id) => user.call('proposal', { id }, PROPOSAL);
  let seed = 0;
  const start = async (task, input = {}) =>
    (await user.call('propose', { eventId, input: { task, seed: ++seed, ...input } }, 'id')).id;
  const finish = async (id) => {
    await app.runJobs();
    return read(id);
  };
  const decide = (name) => (id, items?) =>
    user.call(name, { id, itemIds: items?.map((item) => item.id) }, 'changedIds skippedCount');
  return {
    read,
    start,
    finish,
    ask: async (task, input?) => finish(await start(task, input)),
    tryAsk: (task, input = {}) => user.tryCall('propose', { eventId, input: { task, ...input } }, 'id'),
    accept: decide('acceptProposal'),
    reject: decide('rejectProposal'),
    undo: decide('undoProposal'),
    story: () => user.event(eventId, STORY),
    /** What the checker finds, apart from the casting. */
    faults: async () =>
      (await user.call('storyFindings', { eventId }, 'kind message')).filter(({ kind }) => kind !== 'UNCAST'),
    credits: async () => (await user.call('myAiCredits', {}, 'remaining')).remaining,
  };
}

export const itemsOf = ({ items }, kind) => items.filter((item) => item.kind === kind);
export const fieldOf = ({ fields }, name) => fields.find((field) => field.name === name);

/** Before each test, the server is pointed at a double that answers every step validly. */
export function useModel(app) {
  const model = { double: null, configure: null };
  beforeAll(async () => {
    model.double = await startModelDouble();
    const superadmin = await app.user({ role: 'SUPERADMIN' });
    model.configure = (input) => superadmin.call('updateAiSettings', { input });
  });
  beforeEach(() => {
    model.double.requests.length = 0;
    model.double.answer = authorReply;
    const limits = {
      maxTokens: 2048,
      contextTokens: 32_000,
      timeoutSeconds: 120,
      dailyCredits: 1000,
      requestsPerMinute: 100,
    };
    return model.configure({ ...model.double.connection('OPENAI_COMPATIBLE'), ...limits });
  });
  afterAll(() => model.double?.stop());
  return model;
}
