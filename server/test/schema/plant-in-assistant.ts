import { assistantOf } from '../harness/assistant.js';
import { authorReply } from '../harness/model-author.js';
import { MODEL_KEY } from '../harness/model-double.js';
import { marker } from './secrets.js';

/** A valid reply, with the marker in each of its sentences. */
export function replyHolding(secret, request) {
  const text = JSON.stringify(authorReply(request).json).replaceAll('du double', marker(secret));
  return { json: JSON.parse(text) };
}

/** Real requests to the double. Some pass to people who may no longer read them. */
async function plantInProposals(app, people, double, publicId, privateId) {
  const { owner, storyOrganizer } = people;
  const ask = (user, eventId, task, secret, input?) => {
    double.answer = (request) => (secret ? replyHolding(secret, request) : { fault: 'badKey' });
    return assistantOf(app, { owner, eventId }, user).ask(task, input);
  };
  const markCalls = (proposal, column, secret) =>
    app.sql(
      `UPDATE model_calls SET ${column} = ${column} || $2
       WHERE generation_id IN (SELECT generation_id FROM proposal_runs WHERE proposal_id = $1)`,
      [proposal.id, marker(secret)],
    );
  const handOver = (proposal, { id }) =>
    app.sql(
      'UPDATE generations SET user_id = $2 WHERE id IN (SELECT generation_id FROM proposal_runs WHERE proposal_id = $1)',
      [proposal.id, id],
    );

  const cast = await ask(storyOrganizer, publicId, 'CHARACTERS', 'proposal_items.proposed', {
    characterCount: 1,
    secretContext: marker('proposals.options, the secret context'),
  });
  const instruction = marker('proposal_runs.steps, an instruction');
  await storyOrganizer.call('rewriteProposalItem', { id: cast.items[0].id, instruction });
  await app.runJobs();
  for (const column of ['prompt', 'reply']) await markCalls(cast, column, `model_calls.${column}`);

  const messages = await ask(owner, publicId, 'TEMPLATES', 'proposal_items.proposed, a message');
  const title = await ask(owner, publicId, 'TITLE', 'proposal_items.proposed');
  await markCalls(title, 'prompt', 'model_calls.prompt of someone who is now a game master');
  await handOver(title, people.gameMaster);
  await app.sql("UPDATE proposal_items SET state = 'ACCEPTED', before = $2, applied = $3 WHERE id = $1", [
    title.items[0].id,
    ...['before', 'applied'].map((column) => ({ text: marker(`proposal_items.${column}`) })),
  ]);

  const guarded = await ask(owner, privateId, 'KEY_EVENTS', 'proposal_items.proposed in a private event');
  await markCalls(guarded, 'prompt', 'model_calls.prompt of someone who left the team');
  await handOver(guarded, people.candidate);

  // That refusal quotes the key.
  const failed = await ask(storyOrganizer, publicId, 'TITLE', null);
  return [cast, messages, title, guarded, failed];
}

/** `standIns` are what to look for where a marker cannot be put: the stored value, then any other form of it. */
export async function plantInAssistant(app, people, double, publicId, privateId) {
  const { superadmin } = people;
  const connection = { ...double.connection('OPENAI_COMPATIBLE'), model: marker('ai_settings.model') };
  await superadmin.call('updateAiSettings', { input: { ...connection, requestsPerMinute: 1000 } });
  const proposals = await plantInProposals(app, people, double, publicId, privateId);
  for (const secret of [
    'proposal_runs.problem',
    'generations.failure_message',
    'ai_settings.checked_problem',
  ]) {
    const [table, column] = secret.split('.');
    await app.sql(`UPDATE ${table} SET ${column} = ${column} || $1`, [marker(secret)]);
  }
  await app.sql('UPDATE proposal_runs SET baseline = baseline || $1', [
    { planted: { text: marker('proposal_runs.baseline') } },
  ]);
  const [{ id, text }] = await superadmin.call('promptTemplates', {}, 'id text');
  await superadmin.call('updatePromptTemplate', {
    id,
    input: { text: text + marker('prompt_overrides.text') },
  });

  const [stored] = await app.sql('SELECT * FROM ai_settings');
  const byId = (rows) => rows.map((row) => `id: "${row.id}"`);
  return {
    standIns: {
      'ai_settings.sealed_key': [stored.sealed_key, MODEL_KEY],
      'ai_settings.base_url': [double.url],
      'ai_settings.checked_digest': [stored.checked_digest],
    },
    entries: {
      'Query.proposal': byId(proposals),
      'Query.proposals': [publicId, privateId].map((eventId) => `eventId: "${eventId}"`),
      'Query.proposalQuote': [`eventId: "${publicId}", input: { task: IMPROVE }`],
      'Query.generation': byId(await app.sql('SELECT id FROM generations')),
      'Query.promptPreview': [`id: "${id}", text: "{{evenement}} {{histoire}} {{options}}"`],
    },
  };
}
