import { Box, useFieldContext } from '@chakra-ui/react';
import { EditorContent } from '@tiptap/react';
import { useImperativeHandle, useMemo, useState, type MouseEvent, type ReactNode, type Ref } from 'react';
import { Typeset } from '../../../../shared/layout/typeset';
import { AgreementDialog } from './agreement-dialog';
import { BrokenMarkList } from './broken-mark-list';
import { LeftOutNotice } from './left-out-notice';
import { LinkDialog } from './link-dialog';
import { MentionList } from './mention-list';
import { PictureDialog } from './picture-dialog';
import { Toolbar } from './toolbar';
import type { DialogName } from './tools';
import { usePaste } from './use-paste';
import { useStoryEditor } from './use-story-editor';

const DIALOGS = { agreement: AgreementDialog, link: LinkDialog, picture: PictureDialog };

const PAGE = {
  // A long text scrolls inside, so that the toolbar stays in reach.
  '& .tiptap': {
    maxH: { base: '55dvh', md: '70dvh' },
    overflowY: 'auto',
    px: '4',
    py: '2.5',
    minH: 'inherit',
    outline: 'none',
    overflowWrap: 'anywhere',
  },
  '& :is(h1, h2)': { fontFamily: 'heading', textStyle: 'lg', fontWeight: 'semibold' },
  '& :is(h3, h4, h5, h6)': { fontFamily: 'body', textStyle: 'md', fontWeight: 'semibold' },
  '& :is(h1, h2, h5, h6):not(:first-child)': { mt: '1.25em' },
  '& .broken-mark': { color: 'fg.error', textDecoration: 'underline wavy' },
  '& .node-agreement': { cursor: 'pointer' },
  '& .node-picture': { display: 'inline-block', maxW: 'full', verticalAlign: 'bottom' },
  '& .ProseMirror-selectednode': { outline: '2px solid {colors.accent.fg}', rounded: 'sm' },
};

export interface RichEditorProps {
  value: string;
  onChange: (value: string) => void;
  rows: number;
  /** For a text that the user has just asked for. */
  takesFocus?: boolean;
  ref?: Ref<{ focus: () => void }>;
}

export default function RichEditor({ value, onChange, rows, takesFocus, ref }: RichEditorProps): ReactNode {
  const { ids, invalid, ariaDescribedby = '' } = useFieldContext();
  const attributes = useMemo(
    () => ({
      role: 'textbox',
      'aria-multiline': 'true',
      'aria-labelledby': ids.label,
      'aria-describedby': ariaDescribedby,
      'aria-invalid': String(invalid),
    }),
    [ids.label, ariaDescribedby, invalid],
  );
  const { pasteProps, leftOut, dismiss } = usePaste();
  const editor = useStoryEditor({ value, onChange, attributes, pasteProps, takesFocus });
  useImperativeHandle(ref, () => ({ focus: () => void editor.commands.focus('end') }), [editor]);
  // The tools come with the first visit, and stay: were they to leave, the page would jump under the finger.
  const [isVisited, setIsVisited] = useState(false);
  const [dialog, setDialog] = useState<DialogName>();
  const Dialog = dialog && DIALOGS[dialog];

  function openClickedMark({ target }: MouseEvent): void {
    const mark = (target as Element).closest('.node-agreement');
    if (!mark) return;
    editor.commands.setNodeSelection(editor.view.posAtDOM(mark, 0));
    setDialog('agreement');
  }

  function closeDialog(): void {
    setDialog(undefined);
    editor.commands.focus();
  }

  return (
    <>
      <Box
        pos="relative"
        w="full"
        bg="bg.panel"
        borderWidth="1px"
        borderColor={invalid ? 'border.error' : 'border.emphasized'}
        rounded="l2"
        css={{
          '&:has(.ProseMirror-focused)': {
            outline: '2px solid {colors.accent.focusRing}',
            outlineOffset: '-1px',
          },
        }}
      >
        <Typeset css={PAGE} onFocus={() => setIsVisited(true)} onClick={openClickedMark}>
          <EditorContent editor={editor} style={{ minHeight: `calc(${rows}lh + 1.25rem)` }} />
        </Typeset>
        {isVisited && <Toolbar editor={editor} onOpen={setDialog} />}
        <MentionList editor={editor} />
      </Box>
      <LeftOutNotice
        leftOut={leftOut}
        onDismiss={() => {
          dismiss();
          editor.commands.focus();
        }}
      />
      <BrokenMarkList editor={editor} />
      {Dialog && (
        // Through the portal, React would hand the dialog's submit to the form that holds this editor.
        <div hidden onSubmit={(event) => event.stopPropagation()}>
          <Dialog editor={editor} onClose={closeDialog} />
        </div>
      )}
    </>
  );
}
