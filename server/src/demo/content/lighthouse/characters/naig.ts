import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const naig: DemoCharacter = {
  name: 'Naïg Le Bihan',
  importance: 'SECONDARY',
  gender: 'FEMALE',
  writingStatus: 'DONE',
  emblem: 'M18 50q24-24 52 0q-28 24-52 0M70 50l12-12v24zM36 41q5 9 0 18M29 48v1',
  description:
    'Ouvrière à la conserverie Trévidic, vingt et un ans, et la voix la plus forte de l’atelier. Elle est venue aider sa mère au service.',
  background: prose(
    'Seize sous de l’heure. Voilà ce que vous valez. Quand le poisson arrive, la cloche sonne et vous descendez, à midi ou à minuit, étêter des sardines jusqu’à ce qu’il n’y en ait plus. La saumure vous a mangé les doigts. Vous avez commencé à douze ans, le mois où votre père s’est noyé, avec les papiers d’une cousine.',
    'La fille du soûlard : c’était votre nom. Vous avez cassé deux dents et un parapluie avant qu’on l’oublie. Puis vous avez découvert qu’une chanson bien lancée arrête un atelier plus sûrement qu’une gifle, et que quatre cents femmes qui se taisent d’un coup font peur à un contremaître. Vous lisez *L’Humanité* aux autres pendant la pause. Vous ne comprenez pas tout, mais le principal, si.',
    'Votre mère veut qu’on lui rende un mort. Vous l’aimez, votre père, vous vous rappelez son odeur de goudron et ses mains qui faisaient des ombres sur le mur. Mais un nom sur une pierre n’a jamais chaussé personne. Vous, c’est pour les vivantes que vous êtes là.',
    'La grève est votée pour lundi. Les femmes vous ont crue, et vous n’en dormez plus : la caisse tiendra dix jours, après quoi ce sont leurs enfants qui auront faim. Alors, quand vous avez su que le patron dînerait sur un caillou, sans contremaître ni téléphone, vous avez repassé votre tablier. Jeudi, devant tout l’atelier, vous avez juré que ce dîner finirait mal pour quelqu’un. Vous auriez mieux fait de chanter.',
  ),
  motivations: [
    'Faire signer au patron les vingt-cinq sous de l’heure. L’accord est dans votre tablier.',
    'Empêcher qu’on mette ce mort sur le dos d’un pauvre.',
    'Savoir si la personne que vous aimez osera vous prendre la main devant tout le monde.',
  ],
  secrets: [
    'Vous aimez @dominique, qui tient les comptes du patron. À l’atelier, on appellerait cela trahir.',
    'Pour que personne ne reparte avant la signature, vous avez démonté la magnéto de la barque. Elle est dans le seau à charbon, et votre mère n’en sait rien.',
  ],
  costume:
    'Robe de travail, tablier blanc à grande poche, manches retroussées. Un mouchoir rouge, à sortir quand il le faudra.',
  contentTags: ['Misère', 'Conflit familial', 'Romance'],
  masterNotes:
    'Elle prouve que Fañch a survécu à la visite de l’armateur, et innocente donc son pire ennemi. Laissez-lui le temps de comprendre ce que vaut ce témoignage : il peut s’échanger contre une signature.',
};
