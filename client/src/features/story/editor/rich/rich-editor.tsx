import { useImperativeHandle, useState, type MouseEvent, type ReactNode, type Ref } from 'react';
import { EditorFrame } from '../../../../shared/rich-text/editor-frame';
import { LinkDialog } from '../../../../shared/rich-text/link-dialog';
import { Toolbar } from '../../../../shared/rich-text/toolbar';
import { useMarkdownEditor, type Dialect } from '../../../../shared/rich-text/use-markdown-editor';
import { readMarkdown } from '../markdown/read-markdown';
import { writeMarkdown } from '../markdown/write-markdown';
import { AgreementDialog } from './agreement-dialog';
import { BrokenMarkList } from './broken-mark-list';
import { EXTENSIONS } from './extensions';
import { LeftOutNotice } from './left-out-notice';
import { MentionList } from './mention-list';
import { PictureDialog } from './picture-dialog';
import { showText } from './show-text';
import { TOOLS, type DialogName } from './tools';
import { usePaste } from './use-paste';

const STORY: Dialect = { extensions: EXTENSIONS, read: readMarkdown, write: writeMarkdown, show: showText };

const DIALOGS = { agreement: AgreementDialog, link: LinkDialog, picture: PictureDialog };

const STORY_NODES = {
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
  const { pasteProps, leftOut, dismiss } = usePaste();
  const editor = useMarkdownEditor(STORY, { value, onChange, pasteProps, takesFocus });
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
      <EditorFrame
        editor={editor}
        rows={rows}
        css={STORY_NODES}
        onFocus={() => setIsVisited(true)}
        onClick={openClickedMark}
      >
        {isVisited && <Toolbar editor={editor} tools={TOOLS} onOpen={setDialog} />}
        <MentionList editor={editor} />
      </EditorFrame>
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
