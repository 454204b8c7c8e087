import { Box } from '@chakra-ui/react';
import { lazy, Suspense, useImperativeHandle, useRef, type ReactNode } from 'react';
import { useController, type FieldValues } from 'react-hook-form';
import { FieldFrame, type FieldProps } from '../forms/field-frame';
import { Prose } from '../layout/prose';
import type { MessageEditorHandle } from './message-editor';
import { VariablePicker, type VariableScope } from './variable-picker';

const MessageEditor = lazy(() => import('./message-editor'));

/** A message's text: Markdown, with variables. */
export function MessageField<Values extends FieldValues, Input>({
  control,
  name,
  scope,
  ...wording
}: FieldProps<Values, Input> & { scope: VariableScope }): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const { value, onChange, ref } = field;
  const editor = useRef<MessageEditorHandle>(null);
  useImperativeHandle(ref, () => ({ focus: () => editor.current?.focus() }), []);
  const waiting = (
    <Box aria-busy w="full" minH="64" px="4" py="2.5" borderWidth="1px" rounded="l2">
      <Prose text={value} color="fg.muted" />
    </Box>
  );
  return (
    <div>
      <FieldFrame {...wording} error={fieldState.error}>
        <Suspense fallback={waiting}>
          <MessageEditor value={value} onChange={onChange} ref={editor} />
        </Suspense>
      </FieldFrame>
      <VariablePicker field={wording.label} scope={scope} onPick={(token) => editor.current?.insert(token)} />
    </div>
  );
}
