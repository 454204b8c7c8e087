import { Field, InputType, Int } from 'type-graphql';
import { z } from 'zod';
import type { Transaction } from '../../../kernel/context.js';
import { invalidFields, Refusal } from '../../../kernel/errors.js';
import { quoted } from '../../../kernel/french.js';
import { LIMITS } from '../../../kernel/limits.js';
import { optionalText, parseInput, requireCurrentVersion } from '../../../kernel/validation.js';
import { startGeneration } from '../../ai/index.js';
import { type FieldSpec, isText } from '../game/fields.js';
import { withDrafts } from '../game/game.js';
import { hasNamesake } from '../game/references.js';
import type { Values } from '../game/rows.js';
import { validValues } from '../game/valid-values.js';
import { newPlanner, requireActivePrompts } from '../plan/plan-proposal.js';
import { newSeed } from '../plan/propose-input.js';
import { findItem } from '../proposals/find-proposals.js';
import { draftOf, type Item } from '../proposals/item.entity.js';
import type { Proposal } from '../proposals/proposal.entity.js';
import { saveItems } from '../proposals/save-items.js';
import { startRun } from '../run/propose.js';
import { reviewedFields, rewrittenFields } from './item-fields.js';
import { chooseItems, dropRewrites, openReview } from './open-review.js';
import type { Review } from './review.js';

@InputType()
class ProposalFieldInput {
  @Field(() => String) name!: string;
  @Field(() => [String]) value!: string[];
}

@InputType()
export class EditProposalItemInput {
  @Field(() => Int, { nullable: true }) version?: number | null;
  @Field(() => [ProposalFieldInput]) fields!: ProposalFieldInput[];
  @Field(() => String, { nullable: true }) conflictKey?: string | null;
}

async function openItem(
  tx: Transaction,
  id: string,
): Promise<{ proposal: Proposal; review: Review; item: Item }> {
  const opened = await openReview(tx, (await findItem(tx, id)).proposalId);
  const [item] = chooseItems(opened.review, [id], 'PENDING');
  if (item?.state !== 'PENDING') throw new Refusal('INVALID_STATE', 'Cet élément n’est plus en attente.');
  await dropRewrites(tx, [item]);
  return { ...opened, item };
}

function readValue(spec: FieldSpec, texts: string[]): unknown {
  const { name, format, label, choices } = spec;
  if (format === 'STORY_TEXTS') return texts;
  if (texts.length > 1) throw invalidFields({ [name]: `Le champ ${quoted(label)} ne prend qu’une valeur.` });
  const [text = ''] = texts;
  if (isText(spec)) return text;
  if (text.trim() === '') return null;
  if (format === 'INTEGER') return /^\s*-?\d+\s*$/.test(text) ? Number(text) : NaN;
  if (choices && !Object.hasOwn(choices, text))
    throw invalidFields({ [name]: 'Ce choix n’existe pas, ou plus.' });
  return text === 'true' || text === 'false' ? text === 'true' : text;
}

export async function editProposalItem(
  tx: Transaction,
  id: string,
  input: EditProposalItemInput,
): Promise<Item> {
  const { review, item } = await openItem(tx, id);
  requireCurrentVersion(item, input.version);
  const specs = reviewedFields(review, item);
  const given: Values = {};
  for (const { name, value } of input.fields) {
    const spec = specs.find((one) => one.name === name);
    if (!spec) throw invalidFields({ fields: `Cet élément n’a pas de champ ${quoted(name.slice(0, 50))}.` });
    given[name] = readValue(spec, value);
  }
  const changes = input.fields.length > 0 ? validValues(item, given) : {};
  const pending = withDrafts(
    review.game,
    review.items.filter(({ state }) => state === 'PENDING').map(draftOf),
  );
  if (changes.name !== item.proposed.name && hasNamesake(pending, item, changes))
    throw invalidFields({ name: 'Ce nom est déjà pris.' });
  const conflictKey = review.conflictKeyOf(item);
  if (input.conflictKey && conflictKey && input.conflictKey !== conflictKey)
    throw new Refusal('CONFLICT', 'Le texte actuel a encore changé : relisez-le.');
  const before = input.conflictKey && conflictKey ? (review.currentOf(item) ?? item.before) : item.before;
  await saveItems(tx, [{ ...item, before, proposed: { ...item.proposed, ...changes } }]);
  return item;
}

const rewriteSchema = z.object({ instruction: optionalText('La consigne', LIMITS.instructionLength) });

export async function rewriteProposalItem(
  tx: Transaction,
  id: string,
  wish: { instruction?: string | null; fields?: string[] | null },
): Promise<Item> {
  const { instruction = null } = parseInput(rewriteSchema, wish);
  const { proposal, review, item } = await openItem(tx, id);
  const planner = await newPlanner(tx, review.game, proposal.options);
  const isBuiltIn = planner.capacity === null;
  const fields = rewrittenFields(item, isBuiltIn).filter((name) => wish.fields?.includes(name) ?? true);
  planner.rewrite({ kind: item.kind, key: item.key }, fields, instruction);
  if (planner.steps.length === 0) throw new Refusal('INVALID_STATE', 'Il n’y a là aucun texte à régénérer.');
  requireActivePrompts(planner);
  const { eventId, proposalId } = item;
  const label = 'Régénération d’un élément';
  const generation = await startGeneration(tx, { eventId, label, isBuiltIn, credits: planner.steps.length });
  await startRun(tx, planner, {
    eventId,
    proposalId,
    itemId: id,
    generationId: generation.id,
    seed: newSeed(),
  });
  return item;
}
