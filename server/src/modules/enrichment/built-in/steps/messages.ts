import { quoted } from '../../../../kernel/french.js';
import type { TemplateType } from '../../../communications/index.js';
import type { Draft } from '../../game/rows.js';
import type { StepOf } from '../../plan/step.js';
import type { Desk } from '../engine/desk.js';
import { paragraphs, type Slots } from '../engine/grammar.js';
import { Titles } from '../engine/titles.js';
import { GREETINGS, MESSAGES, REMINDERS } from '../texts/messages.js';
import { TONES } from '../texts/universe.js';
import { durationOf } from './event-page.js';

function slotsOf({ game, setting, options, say }: Desk): Slots {
  const { location } = game.facts;
  return {
    title: quoted(game.EVENT.get('title')?.text ?? 'notre jeu'),
    duration: durationOf(game.facts),
    tone: TONES[options.style].adjective,
    pitch: say(setting.opening),
    where: location
      ? say('Le rendez-vous : <address>.', { address: location })
      : 'Le lieu du rendez-vous se consulte sur la page de l’événement.',
  };
}

export function messageContent(desk: Desk, type: TemplateType): string {
  const { dice, say } = desk;
  return say(paragraphs(dice.pick(GREETINGS), MESSAGES[type].body), slotsOf(desk));
}

export function reminderMessage(desk: Desk): string {
  return desk.say(desk.dice.pick(REMINDERS), slotsOf(desk));
}

export function writeMessages(desk: Desk, { types, hasReminder }: StepOf<'MESSAGES'>): Draft[] {
  const { game, newId, say } = desk;
  const titles = new Titles([...game.TEMPLATE.values()].map(({ title }) => title));
  const drafts = types.map((type): Draft => {
    const { subjects, sendBeforeDays } = MESSAGES[type];
    const title = titles.claim(subjects.map((subject) => say(subject)));
    const content = messageContent(desk, type);
    return {
      kind: 'TEMPLATE',
      key: newId(),
      values: { title, type, content, sendBeforeDays, audiences: ['PARTICIPANTS'] },
    };
  });
  if (!hasReminder) return drafts;
  const taken = [...game.REMINDER.values()].map(({ daysBefore }) => daysBefore);
  const daysBefore = [3, 1, 7, 14].find((days) => !taken.includes(days)) ?? 2;
  return [
    ...drafts,
    { kind: 'REMINDER', key: newId(), values: { message: reminderMessage(desk), daysBefore } },
  ];
}
