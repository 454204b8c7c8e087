import { Box, Text } from '@chakra-ui/react';
import type { Editor } from '@tiptap/core';
import { useEffect, useId, type ReactNode } from 'react';
import { isSameName } from '../../same-name';
import { NamesakeLine } from './namesake-line';
import { useMentions } from './use-mentions';

/** Opens under the line being typed. The focus stays in the text. */
export function MentionList({ editor }: { editor: Editor }): ReactNode {
  const id = useId();
  const mentions = useMentions(editor);
  const activeId = mentions?.found.length ? `${id}-${mentions.active}` : undefined;

  useEffect(() => {
    if (!activeId) return undefined;
    const { dom } = editor.view;
    dom.setAttribute('aria-controls', id);
    dom.setAttribute('aria-activedescendant', activeId);
    return () => ['aria-controls', 'aria-activedescendant'].forEach((name) => dom.removeAttribute(name));
  }, [editor, id, activeId]);

  if (!mentions) return null;
  const { found, active, anchor, choose } = mentions;
  const line = anchor instanceof HTMLElement ? anchor : editor.view.dom;
  const below = line.getBoundingClientRect().bottom - editor.view.dom.getBoundingClientRect().top;
  return (
    <Box
      pos="absolute"
      style={{ top: below + 6, left: `clamp(0px, ${line.offsetLeft}px, 100% - 16rem)` }}
      zIndex="dropdown"
      w="16rem"
      maxW="full"
      p="1"
      bg="bg.panel"
      borderWidth="1px"
      borderColor="border.emphasized"
      rounded="l2"
      shadow="lg"
      scrollMarginBottom="16"
      ref={(list: HTMLElement | null) => list?.scrollIntoView({ block: 'nearest' })}
      onMouseDown={(event) => event.preventDefault()}
    >
      {found.length === 0 ? (
        <Text role="status" p="2" textStyle="sm" color="fg.muted">
          Aucun personnage de ce nom.
        </Text>
      ) : (
        <div id={id} role="listbox" aria-label="Personnages à mentionner">
          {found.map((character, index) => (
            <Box
              key={character.id}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              px="3"
              py="2.5"
              rounded="l1"
              cursor="pointer"
              truncate
              _hover={{ bg: 'bg.muted' }}
              _selected={{ bg: 'accent.subtle', color: 'accent.fg', fontWeight: 'semibold' }}
              onClick={() => choose(character)}
            >
              {character.name}
              {found.some((other) => other !== character && isSameName(other.name, character.name)) && (
                <NamesakeLine id={character.id} />
              )}
            </Box>
          ))}
        </div>
      )}
    </Box>
  );
}
