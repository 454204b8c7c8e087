import type { DemoIntrigue } from '../script.js';

export const LIGHT: DemoIntrigue = {
  title: 'Tant que le feu brûle',
  description:
    'Sans le feu, la vedette des gendarmes ne peut pas embouquer la passe. Tous ceux qui la redoutent se retrouvent devant le choix de Fañch. Aux trois montées, @erwan emmène une ou deux personnes, qui trouvent un indice.',
  phases: [
    'Montée de 19 h 30 : le bouton de manchette, le cigare, une tasse de café.',
    'Montée de 20 h 45 : le registre, où Fañch a brouillonné ses aveux et recopié le billet.',
    'Montée de 21 h 15 : trois grains de jais, sous la rampe.',
    'À 22 h 15, le câble casse : il faut tourner l’optique à bras.',
  ],
  resolution:
    'Si trois personnes se relaient jusqu’à la réparation, la vedette accoste à 23 h. Si le feu manque dix minutes, elle talonne et fait demi-tour avec un blessé : les douze rendent alors leur verdict entre eux, et le brigadier ne le recueille qu’à l’aube.',
  texts: {
    erwan:
      'Il faut remonter le poids à sept heures et demie, neuf heures moins le quart et neuf heures et quart. Avec votre main, vous avez besoin d’une ou deux personnes, et c’est vous qui choisissez. Prenez-en une qui sache lire, et qui ne se moquera pas.',
    jean: 'Le câble de l’optique est usé jusqu’à l’âme ; il ne passera pas la soirée. Vous pourrez le réparer en un quart d’heure, si trois personnes tournent à bras pendant ce temps. Sans feu, pas de gendarmes. Personne ne saurait que vous avez traîné.',
    soizic:
      'Vous connaissez la manœuvre mieux que personne, et vous avez le droit de voir où il est mort. Faites-vous emmener là-haut. Une fois déjà, vous avez regardé ce feu éteint sans bouger.',
    blanche:
      'Les gendarmes ne peuvent pas accoster sans le feu. Une nuit de plus vous laisserait le temps de tout arranger. Ils ont sûrement un canot.',
    maryvonne:
      'Un quart d’heure de noir, et la vedette ferait demi-tour ; vous auriez la nuit pour vider la citerne. Vous y avez pensé. Vous, la femme de Job, vous y avez pensé.',
  },
};
