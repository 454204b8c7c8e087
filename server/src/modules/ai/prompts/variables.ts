interface PromptVariable {
  description: string;
  /** From a fictional game, for previews and tests. */
  sample: string;
}

export const PROMPT_VARIABLES = {
  evenement: {
    description: 'Le titre, le thème, la description, le nombre de joueurs et la durée',
    sample:
      'Titre : La Dernière Criée (jeu fictif)\nThème : polar maritime, 1926\nJoueurs : 12\nDurée : 4 heures',
  },
  histoire: {
    description: 'Ce qui est déjà écrit et tient dans le contexte du modèle',
    sample:
      'Contexte général : la conserverie de Port-Lannec ferme demain.\nF1 Les Sardinières : les ouvrières en grève.\nP1 Soizic Le Goff : la meneuse de la grève.\nP2 Aristide Morvan : le comptable de l’usine.',
  },
  options: {
    description: 'La complexité, le focus, le style et le contexte choisis dans le dialogue',
    sample: 'Complexité : moyenne\nFocus : équilibré\nStyle narratif : dramatique',
  },
  blocs: { description: 'Les blocs de l’univers à écrire', sample: '- Atmosphère\n- Construction du monde' },
  nombre: { description: 'Le nombre d’éléments à écrire', sample: '4' },
  principaux: { description: 'Le nombre de personnages principaux', sample: '2' },
  factions: { description: 'Les factions concernées', sample: '- F1 Les Sardinières' },
  personnages: {
    description: 'Les personnages concernés',
    sample: '- P1 Soizic Le Goff\n- P2 Aristide Morvan',
  },
  debut: { description: 'L’heure du début', sample: '19:00' },
  duree: { description: 'La durée de l’événement', sample: '240 minutes' },
  messages: { description: 'Les messages à écrire', sample: '- Invitation\n- Informations pratiques' },
  element: {
    description: 'L’élément à récrire, avec son texte actuel',
    sample: 'Personnage : Soizic Le Goff\nDescription : la meneuse de la grève.',
  },
  consigne: { description: 'La consigne de réécriture', sample: 'Rends-la plus ambiguë.' },
} satisfies Record<string, PromptVariable>;

export type PromptVariableName = keyof typeof PROMPT_VARIABLES;
