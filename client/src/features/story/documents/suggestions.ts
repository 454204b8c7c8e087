/** What nearly every game tells its participants, by the value of the address's `new`. */
export const SUGGESTIONS: Record<string, { title: string; action: string }> = {
  rules: { title: 'Règles du jeu', action: 'Écrire les règles' },
  address: { title: 'Adresse et accès au site', action: 'Donner l’adresse du site' },
};
