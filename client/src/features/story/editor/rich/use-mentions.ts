import type { Editor } from '@tiptap/core';
import { PluginKey } from '@tiptap/pm/state';
import { exitSuggestion, Suggestion, type SuggestionProps } from '@tiptap/suggestion';
import { use, useEffect, useEffectEvent, useState } from 'react';
import { matchesSearch } from '../../../../shared/format/text';
import { CastContext } from '../../../../shared/story-text/cast-context';

const MOST_SHOWN = 6;
const KEY = new PluginKey('mentions');

interface Named {
  id: string;
  name: string;
}

export interface Mentions {
  found: Named[];
  active: number;
  /** The `@` and what follows it. */
  anchor: Element | null;
  choose: (character: Named) => void;
}

/** The characters that fit what is typed after an `@`. Undefined when there is nothing to offer. */
export function useMentions(editor: Editor): Mentions | undefined {
  const names = use(CastContext)?.names;
  const [search, setSearch] = useState<SuggestionProps<never, Named>>();
  const [active, setActive] = useState(0);
  const fitting = search ? [...(names ?? [])].filter(([, name]) => matchesSearch(name, search.query)) : [];
  // No more typing would bring up a namesake who is cut off.
  const shown = new Set(fitting.slice(0, MOST_SHOWN).map(([, name]) => name));
  const found = fitting.filter(([, name]) => shown.has(name)).map(([id, name]) => ({ id, name }));

  const onKey = useEffectEvent((key: string): boolean => {
    const chosen = found[active];
    if (!chosen) return false;
    if (key === 'ArrowDown') setActive((active + 1) % found.length);
    else if (key === 'ArrowUp') setActive((active + found.length - 1) % found.length);
    else if (key === 'Enter' || key === 'Tab') search?.command(chosen);
    else return false;
    return true;
  });

  useEffect(() => {
    function show(next?: SuggestionProps<never, Named>): void {
      setSearch(next);
      setActive(0);
    }
    const plugin = Suggestion<never, Named>({
      editor,
      pluginKey: KEY,
      allowSpaces: true,
      allowedPrefixes: [' ', '\u00a0', '’', "'", '(', '«'],
      command: ({ range, props }) =>
        editor.chain().focus().insertContentAt(range, { type: 'mention', attrs: props }).run(),
      render: () => ({
        onStart: show,
        onUpdate: show,
        onExit: () => show(),
        onKeyDown: ({ event }) => onKey(event.key),
      }),
    });
    // First, so that Enter picks a name before it makes a paragraph.
    editor.registerPlugin(plugin, (_, others) => [plugin, ...others]);
    return () => void editor.unregisterPlugin(KEY);
  }, [editor]);

  const isOpen = search !== undefined && (found.length > 0 || !/\s/.test(search.query));
  useEffect(() => {
    if (!isOpen) return undefined;
    const close = (): void => exitSuggestion(editor.view, KEY);
    // Caught on its way down, or a dialog around the editor would close too.
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      close();
    }
    addEventListener('keydown', closeOnEscape, true);
    editor.on('blur', close);
    return () => {
      removeEventListener('keydown', closeOnEscape, true);
      editor.off('blur', close);
    };
  }, [editor, isOpen]);

  if (!isOpen) return undefined;
  return { found, active, anchor: search.decorationNode, choose: search.command };
}
