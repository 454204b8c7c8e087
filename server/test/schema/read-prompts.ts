import { assistantOf } from '../harness/assistant.js';
import { authorReply } from '../harness/model-author.js';
import { replyHolding } from './plant-in-assistant.js';
import { marker } from './secrets.js';
import { schema } from './walk.js';

/** Named here, so that a template cannot leave the check by being declared secret. */
const PUBLIC_TEMPLATES = [
  'EVENT_TITLE',
  'EVENT_DESCRIPTION',
  'UNIVERSE',
  'FACTIONS',
  'CAST',
  'MESSAGES',
  'REWRITE_PUBLIC',
];
/** They hold no text. */
const LINKS = ['MEMBERSHIP', 'APPEARANCE'];

const valuesOf = (name) =>
  schema
    .getType(name)
    .getValues()
    .map(({ value }) => value);

/** Each template then begins with its id, by which the double knows it. */
async function signTemplates(admin) {
  const ids = (await admin.call('promptTemplates', {}, 'id')).map(({ id }) => id);
  for (const id of ids) {
    const { text } = await admin.call('restorePromptTemplate', { id }, 'text');
    await admin.call('updatePromptTemplate', { id, input: { text: `${id}\n${text}` } });
  }
  return ids;
}

/** Everyone has notes, no working copy is its sheet any more, and an intrigue is one that a model reads whole. */
async function sharpenStory(app, eventId) {
  await app.sql('UPDATE characters SET master_notes = $2, secrets = $3 WHERE event_id = $1', [
    eventId,
    marker('characters.master_notes'),
    [marker('characters.secrets')],
  ]);
  await app.sql("UPDATE intrigues SET importance = 'MAIN' WHERE title = $1", [marker('intrigues.title')]);
}

/**
 * All that the double receives for every task, and for a rewrite of each kind of item. What it writes for the team
 * holds a marker too, which the later steps must keep from the public. `ownText` is the public text being rewritten.
 */
export async function readPrompts(app, { owner, admin }, double, eventId, characterId) {
  const templates = await signTemplates(admin);
  await sharpenStory(app, eventId);
  const assistant = assistantOf(app, { owner, eventId });
  const prompts = [];
  const items = [];

  /** `faultyReply` is given once to each template, to call for a repair attempt. */
  function listen(request, { ownText = '', faultyReply = null } = {}) {
    const tried = new Set();
    double.answer = (received) => {
      const [template] = received.prompt.split('\n');
      const isPublic = PUBLIC_TEMPLATES.includes(template);
      const text = JSON.stringify({ ...received.body, model: null });
      prompts.push({
        request,
        template,
        isPublic,
        text,
        ownText: template === 'REWRITE_PUBLIC' ? ownText : '',
      });
      if (faultyReply && tried.size < tried.add(template).size) return faultyReply;
      return isPublic ? authorReply(received) : replyHolding('proposal_items.proposed', received);
    };
  }

  async function ask(task, options?) {
    listen(task, options);
    const secretContext = marker('proposals.options, the secret context');
    const proposal = await assistant.ask(task, { characterCount: 2, secretContext });
    expect([task, proposal.status, proposal.problem]).toEqual([task, 'READY', null]);
    items.push(...proposal.items);
    return proposal;
  }

  async function rewrite({ id, kind }, options?) {
    listen(`a rewrite of ${kind}`, options);
    const before = prompts.length;
    await owner.call('rewriteProposalItem', { id, instruction: 'Plus sombre.' });
    await app.runJobs();
    expect([kind, prompts.length > before]).toEqual([kind, true]);
    return prompts.length - before;
  }

  const latest = (kind) => items.findLast((item) => item.kind === kind);
  const trash = async (list, type) => {
    for (const { id } of (await owner.event(eventId, `${list} { id }`))[list])
      await owner.call(`delete${type}`, { id });
  };
  for (const task of valuesOf('ProposalTask').filter((one) => one !== 'TIMELINE')) await ask(task);
  // These are written only for a game that has none.
  await trash('phases', 'GamePhase');
  await ask('TIMELINE');
  await trash('reminders', 'Reminder');
  await ask('COMMUNICATIONS');
  const kinds = valuesOf('ProposalItemKind').filter((one) => ![...LINKS, 'FACTION'].includes(one));
  for (const kind of kinds) await rewrite(latest(kind));
  const newcomer = items.find(({ kind, isNew }) => kind === 'CHARACTER' && isNew);
  await rewrite(items.find(({ kind, isNew }) => kind === 'CHARACTER' && !isNew));
  expect(await rewrite(newcomer, { faultyReply: { text: 'Voici.' } })).toBe(4);

  // A public reply that hits on a secret is sent back, and the checker's remark quotes that secret.
  const secret = `Elle a caché le testament du vieux comte dans ${marker('characters.secrets')}.`;
  await owner.call('updateCharacter', { id: characterId, input: { secrets: [secret] } });
  expect(await rewrite(latest('UNIVERSE'), { faultyReply: { json: { text: secret } } })).toBe(2);

  await trash('factions', 'Faction');
  await ask('CHARACTERS');
  await rewrite(latest('FACTION'));
  // Once no usual message is missing, those that exist are rewritten.
  await assistant.accept((await ask('TEMPLATES')).id);
  await ask('TEMPLATES', {
    ownText: marker('message_templates.title') + marker('message_templates.content'),
  });
  return { templates, prompts };
}
