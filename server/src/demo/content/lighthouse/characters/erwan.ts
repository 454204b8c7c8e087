import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const erwan: DemoCharacter = {
  name: 'Erwan Quéré',
  importance: 'MAIN',
  gender: 'MALE',
  writingStatus: 'DONE',
  emblem:
    'M38 80l5-40h14l5 40zM40 40h20M44 40V29l6-7 6 7v11M34 31l-16-5M34 36l-16 5M66 31l16-5M66 36l16 5M30 80h40',
  description:
    'Le gardien auxiliaire, vingt-six ans. Revenu de la guerre avec une main raide et le goût du silence, il devait prendre la relève demain.',
  background: prose(
    'Vous gardiez les vaches. Après, il y a eu la guerre. Après, personne ne voulait d’un valet de ferme qui crie la nuit et laisse tomber les seaux.',
    'Fañch, si. Il a dit qu’au phare on ne dort pas la nuit, de toute façon. Il vous a montré le brûleur, les cuivres, le poids qu’il faut remonter pour que l’optique tourne. Il montrait une fois, sans parler, puis il vous laissait faire. Quand ça vous prenait, il posait sa main sur votre nuque et comptait les éclats avec vous. Un toutes les cinq secondes. Au bout de cent, ça passait.',
    'Quatre ans comme ça. Les meilleurs.',
    'Depuis l’été, il maigrissait. Il s’arrêtait dans l’escalier en faisant semblant de regarder le mur. Vous avez pris ses quarts sans rien dire et il n’a pas dit merci, c’était votre façon à tous les deux. Il répétait seulement : « Quoi qu’on t’offre, petit, quoi qu’on te dise, tu n’éteins pas. » Vous trouviez ça drôle. Qui irait demander une chose pareille ?',
    'Ce soir, à six heures, vous deviez monter le rejoindre. Vous n’y êtes pas allé. Vous vouliez un peu d’argent pour lui acheter un fauteuil, un vrai, pour sa retraite.',
    'Maintenant le phare est à vous, et ils vont tous penser que ça vous arrange. Ils parlent vite, ils ont des mots. Vous, vous avez la clé de l’escalier. Personne ne montera sans vous.',
  ),
  motivations: [
    'Tenir le feu allumé jusqu’au matin, quoi qu’il arrive.',
    'Trouver qui a fait ça, et ne laisser personne dire qu’il a glissé.',
    'Garder votre place. Il vous faut la signature de deux personnes honorables sur votre demande.',
  ],
  secrets: [
    'Vous avez abandonné votre quart pour une affaire de contrebande. C’est la révocation, si cela se sait.',
    'Vous ne savez pas lire. Fañch tenait le registre pour deux ; il y a beaucoup écrit cette semaine, et vous ignorez quoi.',
  ],
  costume:
    'Tricot de marin, pantalon de toile mouillé aux genoux, casquette. Gardez la main gauche à demi fermée.',
  contentTags: ['Traumatisme de guerre', 'Deuil', 'Illettrisme'],
  masterNotes:
    'Il choisit qui monte, donc qui trouve les indices : veillez à ce qu’il change de compagnie. Sa phrase sur le buvard est la meilleure chance d’obtenir des aveux. S’il la garde encore à 22 h, rappelez-lui sa promesse.',
};
