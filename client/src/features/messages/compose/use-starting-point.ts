import { useEffect, useEffectEvent, useState } from 'react';
import type { Template } from '../../../shared/messages/template-dialog';
import { useUrlParameters } from '../../../shared/url/use-url-state';
import { fromTemplate, type MessageValues } from './message-values';
import type { MessageForm, MessageFormOptions } from './use-message-form';

export interface StartingPoint {
  choose: (templateId: string) => void;
  /** A template that would replace what is typed, until the writer has answered. */
  pending: Template | undefined;
  apply: (template: Template) => void;
  dismiss: () => void;
  /** Whether the template that was asked for no longer exists. */
  isMissing: boolean;
}

/** Fills the form from a template. A link asks for one with `?template=`, and for a campaign with `?campaign=`. */
export function useStartingPoint(form: MessageForm, { eventId, desk }: MessageFormOptions): StartingPoint {
  const [params, update] = useUrlParameters();
  const [pending, setPending] = useState<Template>();
  const [isMissing, setIsMissing] = useState(false);
  const [templateId, campaignId] = [params.get('template'), params.get('campaign')];

  const change = (changes: Partial<MessageValues>): void =>
    form.reset({ ...form.getValues(), ...changes }, { keepDefaultValues: true });
  const apply = (template: Template): void => change(fromTemplate(template, eventId));

  function choose(id: string): void {
    const template = [...(desk.event?.messageTemplates ?? []), ...desk.platformTemplates].find(
      (one) => one.id === id,
    );
    const { subject, content } = form.getValues();
    setIsMissing(!template);
    if (!template || (subject === template.title && content === template.content)) return;
    if (subject || content) setPending(template);
    else apply(template);
  }

  // The request leaves the address at once, so that a reload keeps what was typed since.
  const follow = useEffectEvent(() => {
    const { schedule } = form.getValues();
    if (campaignId) change({ campaignId, schedule: schedule === 'NOW' ? 'AT' : schedule });
    if (templateId) choose(templateId);
    update({ template: '', campaign: '' }, { replace: true });
  });
  useEffect(() => {
    if (!templateId && !campaignId) return;
    // A frame later, the form's fields are listening.
    const frame = requestAnimationFrame(() => follow());
    return () => cancelAnimationFrame(frame);
  }, [templateId, campaignId]);

  return { choose, pending, apply, dismiss: () => setPending(undefined), isMissing };
}
