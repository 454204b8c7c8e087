import { Stack, VisuallyHidden } from '@chakra-ui/react';
import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  PointerSensor,
  useSensor,
  useSensors,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import {
  arrayMove,
  SortableContext,
  sortableKeyboardCoordinates,
  verticalListSortingStrategy,
} from '@dnd-kit/sortable';
import { useState, type ReactNode } from 'react';
import type { Target } from '../describe-wishes';
import { announceDrag, describePlace, DRAG_INSTRUCTIONS } from './drag-wording';
import { RankedChoice } from './ranked-choice';

const KEYBOARD = { coordinateGetter: sortableKeyboardCoordinates, scrollBehavior: 'auto' } as const;

interface Props {
  choices: Target[];
  onReorder: (choices: Target[]) => void;
  onRemove: (choice: Target) => void;
}

export function Ranking({ choices, onReorder, onRemove }: Props): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor), useSensor(KeyboardSensor, KEYBOARD));
  const [lastMove, setLastMove] = useState('');
  const indexOf = (id: UniqueIdentifier): number => choices.findIndex((choice) => choice.id === id);

  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{ announcements: announceDrag(choices), screenReaderInstructions: DRAG_INSTRUCTIONS }}
      onDragEnd={({ active, over }) => {
        if (over) onReorder(arrayMove(choices, indexOf(active.id), indexOf(over.id)));
      }}
    >
      <SortableContext items={choices} strategy={verticalListSortingStrategy}>
        <Stack as="ol" aria-label="Classement" gap="1.5">
          {choices.map((choice, index) => (
            <RankedChoice
              key={choice.id}
              choice={choice}
              index={index}
              total={choices.length}
              onMove={(to) => {
                onReorder(arrayMove(choices, index, to));
                setLastMove(describePlace(choice.name, to, choices.length));
              }}
              onRemove={() => onRemove(choice)}
            />
          ))}
        </Stack>
      </SortableContext>
      <VisuallyHidden aria-live="polite">{lastMove}</VisuallyHidden>
    </DndContext>
  );
}
