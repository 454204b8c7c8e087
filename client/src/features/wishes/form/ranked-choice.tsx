import { Button, Flex, IconButton, Text } from '@chakra-ui/react';
import { useSortable } from '@dnd-kit/sortable';
import { ArrowDown, ArrowUp, GripVertical, X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { QUIET } from '../../../shared/layout/quiet-button';
import { nameTarget, type Target } from '../describe-wishes';

interface Props {
  choice: Target;
  index: number;
  total: number;
  onMove: (to: number) => void;
  onRemove: () => void;
}

// A dialog would close on the Escape that cancels the drag.
function claimEscape(event: KeyboardEvent): void {
  if (event.key === 'Escape') event.preventDefault();
}

export function RankedChoice({ choice, index, total, onMove, onRemove }: Props): ReactNode {
  const { attributes, listeners, setNodeRef, setActivatorNodeRef, transform, transition, isDragging } =
    useSortable({ id: choice.id, attributes: { roleDescription: 'élément à déplacer' } });
  const moves = [
    { label: 'Monter', Icon: ArrowUp, to: index - 1, isOpen: index > 0 },
    { label: 'Descendre', Icon: ArrowDown, to: index + 1, isOpen: index < total - 1 },
  ];

  useEffect(() => {
    if (!isDragging) return undefined;
    addEventListener('keydown', claimEscape, true);
    return () => removeEventListener('keydown', claimEscape, true);
  }, [isDragging]);

  return (
    <Flex
      as="li"
      ref={setNodeRef}
      style={{ transform: transform ? `translateY(${transform.y}px)` : undefined, transition }}
      align="center"
      pos="relative"
      bg="bg.panel"
      borderWidth="1px"
      rounded="l2"
      {...(isDragging && { zIndex: 1, shadow: 'lg', borderColor: 'accent.solid' })}
    >
      <Button
        ref={setActivatorNodeRef}
        {...attributes}
        {...listeners}
        aria-label={`Déplacer ${choice.name}, choix ${index + 1}`}
        variant="ghost"
        gap="0.5"
        px="1.5"
        cursor={isDragging ? 'grabbing' : 'grab'}
        touchAction="none"
      >
        <GripVertical />
        {index + 1}
      </Button>
      <Text flex="1" minW="0" py="1" ps="2" textStyle="sm" fontWeight="medium">
        {nameTarget(choice)}
      </Text>
      {moves.map(({ label, Icon, to, isOpen }) => (
        // A disabled button would lose the keyboard's focus on reaching the end of the list.
        <IconButton
          key={label}
          aria-label={`${label} ${choice.name}`}
          aria-disabled={!isOpen}
          title={label}
          {...QUIET}
          px="0"
          onClick={() => isOpen && onMove(to)}
        >
          <Icon />
        </IconButton>
      ))}
      <IconButton aria-label={`Retirer ${choice.name}`} title="Retirer" {...QUIET} px="0" onClick={onRemove}>
        <X />
      </IconButton>
    </Flex>
  );
}
