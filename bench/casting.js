// Times large castings through the API, and the API meanwhile. It fails if one misses its target.
import { setTimeout as sleep } from 'node:timers/promises';
import { ORGANIZER } from '../browser-tests/support/accounts.js';
import { Installation } from '../browser-tests/support/installation.js';
import { connect } from './support/api.js';
import { median, seconds } from './support/figures.js';
import { addRelationships, avoidPairs, buildCasting, giveChoices } from './large-casting.js';

const RUNS = 3;
const POLL_MS = 50;
const RESULT = `proof applyRefusal brokenRules { text } vacancies { character { name } reasons }
  score { cost ranks { rank count } } previousScore { cost }
  places { player { id name } character { id name } rank cost reasons isMoved brokenRules { text } }`;

/** @typedef {import('./large-casting.js').Casting} Casting */

/** `waits` holds how long each poll took, which is the API's latency during the solve. */
async function solve(/** @type {Casting} */ { api, eventId }) {
  const start = performance.now();
  const proposal = await api(`mutation { proposeCast(eventId: "${eventId}") { id status } }`, {});
  const read = (/** @type {string} */ fields) =>
    api(`{ castProposal(id: "${proposal.id}") { ${fields} } }`, {});
  const waits = [];
  while (proposal.status === 'RUNNING') {
    await sleep(POLL_MS);
    const asked = performance.now();
    Object.assign(proposal, await read('status failure'));
    waits.push(performance.now() - asked);
  }
  if (proposal.failure) throw new Error(proposal.failure);
  const ready = performance.now();
  const { result } = await read(`result { ${RESULT} }`);
  if (result.brokenRules.length > 0) throw new Error(result.brokenRules[0].text);
  return { solving: ready - start, reading: performance.now() - ready, waits, result };
}

/** @type {(casting: Casting, name: string, targetMs?: number) => Promise<void>} */
async function measure(casting, name, targetMs) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await solve(casting));
  const solving = median(runs.map((run) => run.solving));
  const waits = runs.flatMap((run) => run.waits);
  const isProven = runs.every(({ result }) => result.proof === 'OPTIMAL');
  const isMet = isProven && solving <= (targetMs ?? Infinity);
  const cells = [
    `${casting.size} × ${casting.size}, ${name}`,
    `${runs[0]?.result.score.cost}, ${isProven ? 'proven' : 'NOT proven'}`,
    ...[solving, median(runs.map((run) => run.reading))].map(seconds),
    `${Math.round(median(waits))} ms, ${Math.round(Math.max(...waits))} ms`,
    targetMs ? `${seconds(targetMs)}: ${isMet ? 'yes' : 'NO'}` : '',
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (targetMs && !isMet) process.exitCode = 1;
}

const site = new Installation();
// As in production: the tests' flags would leave the solver unoptimised.
site.nodeFlags = [];
try {
  await site.createUser('organizer', ORGANIZER);
  await site.start();
  const api = await connect(site.url, ORGANIZER);
  console.log(`Medians of ${RUNS}\n`);
  console.log('| Casting | Cost | Until ready | Reading it | API meanwhile: median, worst | Within |');
  console.log('| --- | --- | --- | --- | --- | --- |');

  for (const isUneven of [false, true]) {
    const wishes = isUneven ? 'uneven wishes' : 'even wishes';
    const casting = await buildCasting(api, 300);
    await giveChoices(casting, isUneven);
    await measure(casting, wishes, 2_000);
    await addRelationships(casting, 1_500);
    await avoidPairs(casting, 50);
    await measure(casting, `${wishes}, 50 avoid-pairs`, 30_000);
  }
  const largest = await buildCasting(api, 1_000);
  for (const isUneven of [false, true]) {
    await giveChoices(largest, isUneven);
    await measure(largest, isUneven ? 'uneven wishes' : 'even wishes');
  }
} finally {
  await site.remove();
}
