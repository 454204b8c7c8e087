import { useFieldContext } from '@chakra-ui/react';
import type { Editor, Extensions, JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import type { EditorState, Transaction } from '@tiptap/pm/state';
import type { EditorProps } from '@tiptap/pm/view';
import { useEditor } from '@tiptap/react';
import { useEffect, useMemo, useRef, useState } from 'react';

/** In pixels: what the page's bars hide, where the caret must not stay. */
const COVERED = { top: 110, bottom: 90, left: 0, right: 0 };

/** What an editor holds, and how that is stored. */
export interface Dialect {
  extensions: Extensions;
  read: (text: string) => JSONContent;
  write: (doc: Node) => string;
  /** The change that shows a text which was not typed here. */
  show: (state: EditorState, text: string) => Transaction;
}

interface Options {
  value: string;
  onChange: (value: string) => void;
  pasteProps?: EditorProps;
  takesFocus?: boolean;
}

/** The editor of a field's Markdown text. Only an edit calls `onChange`: a text that is opened keeps its spelling. */
export function useMarkdownEditor(
  { extensions, read, write, show }: Dialect,
  { value, onChange, pasteProps, takesFocus }: Options,
): Editor {
  const { ids, invalid, ariaDescribedby = '' } = useFieldContext();
  const [content] = useState(() => read(value));
  const shown = useRef(value);
  const editorProps = useMemo(
    () => ({
      attributes: {
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-labelledby': ids.label,
        'aria-describedby': ariaDescribedby,
        'aria-invalid': String(invalid),
      },
      ...pasteProps,
      scrollThreshold: COVERED,
      scrollMargin: COVERED,
    }),
    [ids.label, ariaDescribedby, invalid, pasteProps],
  );
  const editor = useEditor({
    extensions,
    content,
    editorProps,
    autofocus: takesFocus ? 'end' : false,
    onUpdate({ editor: { state } }) {
      const text = write(state.doc);
      if (text === shown.current) return;
      shown.current = text;
      onChange(text);
    },
  });

  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    // React cannot draw the mentions from inside an effect.
    queueMicrotask(() => {
      if (editor.isDestroyed) return;
      const change = show(editor.state, value);
      editor.view.dispatch(change.setMeta('addToHistory', false).setMeta('preventUpdate', true));
    });
  }, [editor, value, show]);

  return editor;
}
