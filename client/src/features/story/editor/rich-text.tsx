import { Box } from '@chakra-ui/react';
import { lazy, Suspense, type ComponentProps, type ReactNode } from 'react';
import { FieldFrame } from '../../../shared/forms/field-frame';
import { Prose } from '../../../shared/layout/prose';
import { withoutIds } from '../../../shared/story-text/syntax';
import type { RichEditorProps } from './rich/rich-editor';

const RichEditor = lazy(() => import('./rich/rich-editor'));

type Props = Omit<ComponentProps<typeof FieldFrame>, 'children'> &
  Omit<RichEditorProps, 'rows'> & { rows?: number };

// By itself, the editor would leave its toolbar under a phone's bottom bar.
function centerOnFocus(block: HTMLElement | null): void {
  block?.addEventListener('focusin', () => block.scrollIntoView({ block: 'center' }), { once: true });
}

/** A story text with its label. It needs a `StoryCast` above it. */
export function RichText({ value, onChange, rows = 3, takesFocus, ref, ...frame }: Props): ReactNode {
  const waiting = (
    <Box
      aria-busy
      w="full"
      minH={`calc(${rows} * 1.65em + 1.25rem)`}
      px="4"
      py="2.5"
      borderWidth="1px"
      rounded="l2"
    >
      <Prose text={withoutIds(value)} color="fg.muted" />
    </Box>
  );
  return (
    <FieldFrame {...frame}>
      <Box w="full" ref={takesFocus ? centerOnFocus : undefined}>
        <Suspense fallback={waiting}>
          <RichEditor value={value} onChange={onChange} rows={rows} takesFocus={takesFocus} ref={ref} />
        </Suspense>
      </Box>
    </FieldFrame>
  );
}
