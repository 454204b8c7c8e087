import type { StoryEntryKind } from '../../../../shared/api/schema.generated';

interface Wording {
  heading: string;
  /** One of them, with its article. */
  what: string;
  titleLabel: string;
  empty: string;
}

export const ENTRY_KINDS: Record<StoryEntryKind, Wording> = {
  KEY_EVENT: {
    heading: 'Événements clés',
    what: 'un événement clé',
    titleLabel: 'Titre',
    empty: 'Aucun événement clé. Ce sont les moments qui auront lieu quoi que fassent les joueurs.',
  },
  TWIST: {
    heading: 'Retournements de situation',
    what: 'un retournement',
    titleLabel: 'Titre',
    empty: 'Aucun retournement. Ce sont les révélations que l’équipe garde en réserve pour relancer le jeu.',
  },
  PLACE: {
    heading: 'Lieux importants',
    what: 'un lieu',
    titleLabel: 'Nom du lieu',
    empty: 'Aucun lieu. Une fois décrit ici, un lieu peut accueillir les phases de la timeline.',
  },
  EQUIPMENT: {
    heading: 'Matériel',
    what: 'du matériel',
    titleLabel: 'Nom',
    empty: 'Aucun matériel sur la liste de l’équipe\u00a0: accessoires, décors, éclairage…',
  },
  REQUIREMENT: {
    heading: 'Prérequis',
    what: 'un prérequis',
    titleLabel: 'Titre',
    empty: 'Aucun prérequis sur la liste de l’équipe\u00a0: autorisations, sécurité, renforts…',
  },
};
