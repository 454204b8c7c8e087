import { Field, Int, ObjectType } from 'type-graphql';
import type { Context } from '../../../kernel/context.js';
import { typeset } from '../../../kernel/french.js';
import { withLoaders } from '../../../kernel/loaders.js';
import { fitSms } from '../../sms/index.js';
import { Addressee } from '../audience/addressee.js';
import { findRecipients } from '../audience/find-audience.js';
import type { Message } from '../communication.entity.js';
import type { SendCommunicationInput } from '../communication.inputs.js';
import { findDesk } from '../desk.js';
import { mayReadNames } from '../rights.js';
import { isSent } from '../sending/channels.js';
import { isScheduled } from '../sending/due-time.js';
import { subjectOf } from '../sending/mail-of.js';
import { type Plan, planDelivery, smsLimitProblem } from '../sending/plan-delivery.js';
import { type Copy, makeCopies } from '../variables/read-values.js';
import { fillTexts } from '../variables/syntax.js';
import { findProblems } from './problems.js';
import { readMessage } from './read-message.js';

@ObjectType()
class EmptyVariable {
  @Field(() => String) token!: string;
  @Field(() => Int) recipientCount!: number;
}

@ObjectType()
class MessageSample {
  @Field(() => Addressee) recipient!: Addressee;
  @Field(() => String) senderName!: string;
  @Field(() => String, { nullable: true }) replyTo!: string | null;
  @Field(() => String) subject!: string;
  @Field(() => String) content!: string;
  @Field(() => String) signature!: string;
  @Field(() => String, { nullable: true }) smsText!: string | null;
  @Field(() => Int) smsSegments!: number;
}

@ObjectType()
export class CommunicationPreview {
  eventId!: string | null;
  audience!: Addressee[];
  @Field(() => Int) recipientCount!: number;
  @Field(() => Int) mailCount!: number;
  @Field(() => Int) smsCount!: number;
  @Field(() => Int) smsSegments!: number;
  @Field(() => [EmptyVariable]) emptyVariables!: EmptyVariable[];
  @Field(() => [String]) problems!: string[];
  @Field(() => MessageSample) sample!: MessageSample;
}

/** That of `asUserId` if they are in the audience, else the first, else the viewer's own. */
export async function pickCopy(
  ctx: Context,
  { eventId }: Message,
  plan: Plan,
  asUserId?: string | null,
): Promise<Copy> {
  const copies = mayReadNames(ctx.viewer, eventId) ? plan.copies : [];
  const picked = copies.find(({ recipient }) => recipient.userId === asUserId) ?? copies[0];
  if (picked) return picked;
  const self = await findRecipients(ctx, eventId, [ctx.requireViewer().id]);
  const [own] = await makeCopies(withLoaders(ctx), plan.variables, self);
  if (!own) throw new Error('The viewer has no account.');
  return own;
}

function sampleOf(message: Message, plan: Plan, { recipient, values }: Copy): MessageSample {
  const marked = Object.fromEntries(
    plan.variables.map(({ key, token }) => [
      key,
      values[key]?.trim() ? values[key] : `⟨${token.slice(2, -2)}\u00a0: vide⟩`,
    ]),
  );
  const texts = fillTexts(message, marked);
  const { smsText } = fillTexts(message, values);
  const sms = smsText === null ? null : fitSms(smsText);
  return {
    ...plan.voice,
    recipient,
    subject: subjectOf(texts, message),
    content: texts.content,
    smsText: sms?.text ?? null,
    smsSegments: sms?.segments ?? 0,
  };
}

export async function previewCommunication(
  ctx: Context,
  input: SendCommunicationInput,
  asUserId?: string | null,
): Promise<CommunicationPreview> {
  const desk = await findDesk(ctx, input.eventId);
  const message = await readMessage(ctx, desk, input);
  const plan = await planDelivery(ctx, desk, { ...message, kind: 'MANUAL' });
  const { copies, variables } = plan;
  const problems = [
    ...Object.values(await findProblems(ctx, desk, message)),
    isScheduled(message) ? undefined : smsLimitProblem(plan),
  ];
  return {
    eventId: message.eventId,
    audience: copies.map(({ recipient }) => recipient),
    recipientCount: copies.length,
    mailCount: copies.filter(({ mail }) => isSent(mail)).length,
    smsCount: copies.filter(({ sms }) => isSent(sms)).length,
    smsSegments: plan.smsSegments,
    emptyVariables: variables
      .map(({ key, token }) => ({
        token,
        recipientCount: copies.filter(({ values }) => !values[key]?.trim()).length,
      }))
      .filter(({ recipientCount }) => recipientCount > 0),
    problems: [...new Set(problems.filter((problem) => problem !== undefined))].map(typeset),
    sample: sampleOf(message, plan, await pickCopy(ctx, message, plan, asUserId)),
  };
}
