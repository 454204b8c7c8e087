import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { toast } from '../../../shared/feedback/toasts';
import { changedFields } from '../../../shared/forms/merge-edits';
import { useDialogDraft, type DialogDraft } from '../../../shared/forms/use-dialog-draft';
import { useVersionedForm, type Row, type VersionedForm } from '../../../shared/forms/use-versioned-form';
import { createStore } from '../../../shared/store';
import {
  MessageToEditDocument,
  useSaveComposedMessageMutation,
  useSendComposedMessageMutation,
  useSendTestMessageMutation,
  type ComposeDeskQuery,
  type ComposedMessageFragment,
} from './compose.generated';
import { inputOf, messageOf, messageSchema } from './message-input';
import { blankMessage, valuesOf, type MessageValues } from './message-values';
import { summarizeMessage } from './summarize-message';
import { useRefreshMessages } from './use-refresh-messages';

export interface MessageFormOptions {
  eventId: string | null;
  desk: ComposeDeskQuery;
  /** Undefined for one that the server does not hold yet. */
  message?: ComposedMessageFragment;
  /** Moves on to a stored message, or to a blank one. */
  onOpen: (id: string | null) => void;
}

type Intent = 'send' | 'save' | 'test';

export type MessageForm = VersionedForm<MessageValues, MessageValues>;

interface Composer {
  form: MessageForm;
  draft: DialogDraft<MessageValues>;
  /** What the last submission was for. */
  intent: Intent;
  submitTo: (intent: Intent) => void;
}

/** `asUserId` is whose copy a test shows. */
export function useMessageForm(
  { eventId, desk, message, onOpen }: MessageFormOptions,
  asUserId: string | null,
): Composer {
  const { timeZone } = desk.communicationDesk;
  const client = useApolloClient();
  const refresh = useRefreshMessages();
  const [send] = useSendComposedMessageMutation();
  const [save] = useSaveComposedMessageMutation();
  const [sendTest] = useSendTestMessageMutation();
  const [intent] = useState(() => createStore<Intent>('send'));
  const [blank] = useState(() => blankMessage(eventId));

  const rowOf = (stored: ComposedMessageFragment): Row<MessageValues> => ({
    version: stored.version,
    values: valuesOf(stored, timeZone),
  });
  const latest = message ? rowOf(message) : { version: null, values: blank };
  const draft = useDialogDraft(message?.id ?? `message:${eventId}`, latest, () => onOpen(null));

  async function saveDraft(
    values: MessageValues,
    version: number | null,
  ): Promise<Row<MessageValues> | undefined> {
    const { data } = await save({ variables: { input: { ...inputOf(values, eventId, timeZone), version } } });
    if (!data) return undefined;
    const saved = data.saveCommunicationDraft;
    toast('Brouillon enregistré');
    refresh();
    if (message) return rowOf(saved);
    // The stored message opens at once, with what was typed while the request was under way.
    client.writeQuery({
      query: MessageToEditDocument,
      variables: { id: saved.id },
      data: { communication: saved },
    });
    const typed = form.getValues();
    if (changedFields(values, typed).length > 0)
      draft.handOver(saved.id, { base: rowOf(saved), values: typed });
    draft.keep(null);
    onOpen(saved.id);
    return undefined;
  }

  async function perform(
    values: MessageValues,
    version: number | null,
  ): Promise<Row<MessageValues> | undefined> {
    if (intent.get() === 'save') return saveDraft(values, version);
    if (intent.get() === 'test') {
      const { data } = await sendTest({ variables: { input: messageOf(values, eventId), asUserId } });
      if (data) toast(`Test envoyé à ${data.sendTestCommunication}`);
      return undefined;
    }
    const input = inputOf(values, eventId, timeZone);
    await send({ variables: { input: { ...input, version, isUndoable: !input.schedule } } });
    if (input.schedule) toast('Message programmé');
    refresh();
    draft.close();
    return undefined;
  }

  const form = useVersionedForm({
    schema: messageSchema(() => intent.get() === 'send'),
    latest,
    summarize: (values) => summarizeMessage(values, desk.campaigns),
    onSubmit: perform,
  });

  // The cache may have opened it with an older version.
  const follow = useEffectEvent(() => {
    if (
      form.base.version !== latest.version &&
      changedFields(form.base.values, form.getValues()).length === 0
    )
      form.restartFrom(latest, latest.values);
  });
  useEffect(() => follow(), [latest.version]);

  function submitTo(next: Intent): void {
    intent.set(next);
    form.submit();
  }

  return { form, draft, intent: intent.get(), submitTo };
}
