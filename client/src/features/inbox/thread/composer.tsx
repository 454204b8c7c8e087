import { chakra, Field, HStack, IconButton, Text, Textarea } from '@chakra-ui/react';
import { SendHorizontal } from 'lucide-react';
import type { KeyboardEvent, ReactNode, SyntheticEvent } from 'react';
import { useController } from 'react-hook-form';
import * as z from 'zod/mini';
import { FailureNotice } from '../../../shared/feedback/notice';
import { requiredText } from '../../../shared/forms/schema';
import { useApiForm } from '../../../shared/forms/use-api-form';
import { useLeaveWarning } from '../../../shared/forms/use-leave-warning';

const schema = z.object({ content: requiredText });

/** With a keyboard, Enter sends and Shift+Enter starts a line. On a touch screen, Enter starts a line. */
function isSendKey({ key, shiftKey, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !nativeEvent.isComposing && !matchMedia('(pointer: coarse)').matches;
}

interface Props {
  onSend: (content: string) => Promise<unknown>;
  /** Why nothing can be sent. A draft stays on screen, to be copied. */
  refusal?: string;
}

export function Composer({ onSend, refusal }: Props): ReactNode {
  const form = useApiForm({
    schema,
    initialValues: { content: '' },
    async onSubmit({ content }) {
      await onSend(content);
      // What was typed while the message travelled starts the next one.
      const rest = form.getValues('content').replace(content, '').trimStart();
      form.reset({ content: rest }, { keepDefaultValues: true });
    },
  });
  const { field, fieldState } = useController({ control: form.control, name: 'content' });
  // Like a dialog, a thread is left by any change of address.
  useLeaveWarning(form, { isDialog: true });

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (field.value.trim() && !form.isSubmitting && !refusal) form.submit();
  }

  return (
    <chakra.form spaceY="2" p="2" bg="bg.panel" borderTopWidth="1px" onSubmit={send}>
      <FailureNotice failure={form.failure} />
      {refusal && (
        <Text role="status" p="2" textStyle="sm" textAlign="center" color="fg.muted">
          {refusal}
        </Text>
      )}
      {(!refusal || form.isDirty) && (
        <Field.Root invalid={fieldState.invalid}>
          <Field.ErrorText px="2">{fieldState.error?.message}</Field.ErrorText>
          <HStack w="full" align="end">
            <Textarea
              {...field}
              aria-label="Votre message"
              placeholder="Votre message…"
              rows={1}
              minH="11"
              maxH="30dvh"
              py="2"
              rounded="3xl"
              resize="none"
              css={{ fieldSizing: 'content' }}
              onKeyDown={(event) => {
                if (isSendKey(event)) send(event);
              }}
            />
            <IconButton
              type="submit"
              aria-label="Envoyer"
              rounded="full"
              disabled={!field.value.trim() || form.isSubmitting || refusal !== undefined}
              loading={form.isSubmitting}
              // The field keeps the focus, so a phone's keyboard stays up.
              onMouseDown={(event) => event.preventDefault()}
            >
              <SendHorizontal />
            </IconButton>
          </HStack>
        </Field.Root>
      )}
    </chakra.form>
  );
}
