import { Grid, IconButton } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Tool } from './tools';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** One stop for the Tab key; the arrows move inside it. */
export function Toolbar<DialogName extends string>({
  editor,
  tools,
  onOpen,
}: {
  editor: Editor;
  tools: Tool<DialogName>[];
  onOpen: (dialog: DialogName) => void;
}): ReactNode {
  const [stop, setStop] = useState(0);
  const pressed = useEditorState({ editor, selector: () => tools.map(({ isOn }) => isOn?.(editor)) });

  function move({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[key];
    if (step) currentTarget.querySelectorAll('button')[(stop + step + tools.length) % tools.length]?.focus();
  }

  return (
    <Grid
      role="toolbar"
      aria-label="Mise en forme"
      templateColumns={{
        base: `repeat(${Math.ceil(tools.length / 2)}, 1fr)`,
        sm: 'repeat(auto-fill, 2.75rem)',
      }}
      bg="bg.subtle"
      borderTopWidth="1px"
      roundedBottom="l2"
      onKeyDown={move}
      // The text keeps the focus, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
    >
      {tools.map(({ label, icon: Icon, action }, index) => (
        <IconButton
          key={label}
          aria-label={label}
          title={label}
          aria-pressed={pressed[index]}
          tabIndex={index === stop ? 0 : -1}
          variant={pressed[index] ? 'solid' : 'ghost'}
          colorPalette={pressed[index] ? 'accent' : 'gray'}
          focusVisibleRing="inside"
          onFocus={() => setStop(index)}
          onClick={() =>
            typeof action === 'string' ? onOpen(action) : action(editor.chain().focus(), editor).run()
          }
        >
          <Icon />
        </IconButton>
      ))}
    </Grid>
  );
}
