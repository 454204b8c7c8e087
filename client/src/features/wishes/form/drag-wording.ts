import type { Announcements, UniqueIdentifier } from '@dnd-kit/core';
import type { Target } from '../describe-wishes';

export const DRAG_INSTRUCTIONS = {
  draggable:
    'Appuyez sur Espace pour saisir ce choix, déplacez-le avec les flèches, puis appuyez sur Espace pour le poser, ou sur Échap pour annuler.',
};

export function describePlace(name: string, index: number, total: number): string {
  return `${name}\u00a0: position ${index + 1} sur ${total}.`;
}

export function announceDrag(choices: Target[]): Announcements {
  const place = (id: UniqueIdentifier, overId = id): string =>
    describePlace(
      choices.find((choice) => choice.id === id)?.name ?? '',
      choices.findIndex((choice) => choice.id === overId),
      choices.length,
    );

  return {
    onDragStart: ({ active }) => `Choix saisi. ${place(active.id)}`,
    onDragOver: ({ active, over }) => place(active.id, over?.id),
    onDragEnd: ({ active, over }) => `Choix posé. ${place(active.id, over?.id)}`,
    onDragCancel: ({ active }) => `Déplacement annulé. ${place(active.id)}`,
  };
}
