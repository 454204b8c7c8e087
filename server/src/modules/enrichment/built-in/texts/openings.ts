// First paragraphs, which give a new slant to a text whose facts must stay.
import type { PhaseType, StoryEntryKind } from '../../../story/index.js';

export const INTRIGUE_OPENINGS = [
  '**Une affaire de confiance.** Chacun y détient ce qui manque à un autre, et personne ne veut parler le premier. Jouez-la lentement, par apartés.',
  '**Une course contre la montre.** Fixez une échéance dès le début, et rappelez-la souvent : pressés, ses personnages commettront des imprudences.',
  '**Un scandale qui couve.** Elle commence à voix basse et doit finir devant tout le monde. À chaque étape, mettez une personne de plus dans la confidence.',
  '**Un cas de conscience.** Personne n’y a tout à fait tort. Donnez à chacun l’occasion de plaider sa cause avant qu’on ne le juge.',
];

export const RESOLUTION_OPENINGS = [
  'Ne choisissez pas la fin d’avance : retenez celle qui coûte le plus à qui la provoque.',
  'La fin se joue devant témoins, et la personne la plus lésée a le dernier mot.',
  'Réglez-la en petit comité, puis laissez la nouvelle se répandre.',
];

export const PART_OPENINGS = [
  'Vous avez beau retourner l’affaire dans tous les sens, vous en revenez toujours au même point.',
  'Jusqu’ici, vous avez fait bonne figure. Il va falloir tenir encore, car voici où vous en êtes.',
  'Vous auriez préféré ne jamais être mêlé{e} à cette histoire. Il est trop tard pour reculer.',
  'Une occasion pareille ne se représentera pas : tout peut se régler aujourd’hui, si vous jouez bien.',
];

export const ENTRY_OPENINGS: Record<StoryEntryKind, string[]> = {
  KEY_EVENT: [
    '**Par surprise.** Lancez la scène au milieu des conversations, sans attendre le silence.',
    '**Avec solennité.** Baissez la lumière, obtenez le silence, et prenez votre temps.',
    '**Par la rumeur.** Prévenez deux personnages seulement, et laissez les autres accourir.',
  ],
  TWIST: [
    '**Un coup de tonnerre.** Tout le monde doit l’apprendre au même instant.',
    '**Un bruit qui court.** Laissez d’abord planer le doute, puis confirmez.',
  ],
  PLACE: [
    'On y baisse la voix sans savoir pourquoi.',
    'On y passe toujours plus de temps que prévu.',
    'On y a toujours l’impression que quelqu’un vient de sortir.',
  ],
  EQUIPMENT: ['À réunir une semaine avant le jeu.', 'À emprunter avant de songer à l’acheter.'],
  REQUIREMENT: ['À régler avant d’ouvrir les inscriptions.', 'À rappeler à toute l’équipe la veille du jeu.'],
};

export const PHASE_OPENINGS: Record<PhaseType, string[]> = {
  PREPARATION: ['Le décor d’abord, les détails ensuite.', 'Une tâche par personne, et une liste à cocher.'],
  BRIEFING: ['Faites court : tout le monde debout, en cercle.', 'Montrez chaque règle au lieu de la lire.'],
  GAMEPLAY: [
    '**Le rythme s’accélère.** Enchaînez sans temps mort, et interrompez les conversations qui s’installent.',
    '**Le calme avant l’orage.** Laissez durer les silences et les apartés.',
    '**Aux joueurs de mener.** L’équipe lance la scène, puis s’efface.',
  ],
  BREAK: ['Un vrai temps mort : l’équipe se repose aussi.', 'Une respiration, où rien ne se décide.'],
  CLIMAX: [
    '**Tout converge.** Fermez les autres lieux, pour que personne ne manque la fin.',
    '**Le temps est compté.** Posez un sablier bien en vue.',
  ],
  DEBRIEF: [
    'Commencez par applaudir, puis asseyez-vous en cercle.',
    'Chacun ôte une pièce de son costume, et redit son vrai prénom.',
  ],
};
