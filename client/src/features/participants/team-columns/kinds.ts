export const KINDS = {
  requirement: { label: 'Prérequis à cocher', hint: 'Signalé comme manquant tant qu’il n’est pas coché.' },
  text: { label: 'Colonne de texte', hint: 'Pour l’équipe seulement.' },
};

export type Kind = keyof typeof KINDS;
