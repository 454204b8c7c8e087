import { prose } from '../prose.js';

export const UNIVERSE = {
  context: prose(
    'Samedi 17 novembre 1923, sur l’îlot de Kerlouarn, à deux milles de la côte du Léon. Après quarante et un ans de service, le gardien Fañch Abgrall allume son feu pour la dernière fois. Lui qui ne reçoit jamais a voulu un dîner, et annoncé qu’il dirait quelques mots au dessert.',
    'À sept heures, un cri. Le vieil homme gît au pied de son escalier. On alerte la côte au fanal, et le sémaphore répond que la vedette des gendarmes ne passera pas avant onze heures. Vous êtes douze. Personne d’autre n’a pu aborder.',
  ),
  atmosphere: prose(
    'Un drame de gens ordinaires, qui se connaissent trop et se sont tus longtemps. On y parle bas dans les couloirs, on y marchande, on y demande pardon. On y rit aussi, comme aux enterrements.',
    'Il y a une énigme, et elle se résout par la conversation. Mais chacun a mieux à faire que de jouer au détective, et un secret avoué au bon moment vaut mieux qu’un secret emporté chez soi.',
  ),
  worldbuilding: prose(
    'La guerre est finie depuis cinq ans et chaque maison a sa photographie sur le buffet. Le canton vit de la sardine, donc des conserveries d’@armand. Une ouvrière y gagne seize sous de l’heure, soit quatre-vingts centimes ; un gardien de phare, trois cents francs par mois.',
    'Tout le monde se souvient du 9 mars 1914. Cette nuit-là, le caboteur *Marie-Céline* s’est perdu sur les roches de Kerlouarn avec ses sept hommes. L’enquête a conclu que le feu brûlait et que le patron, Job Le Bihan, avait bu. On n’en parle pas à table.',
    'Nous prenons une liberté avec l’époque : nul ne s’étonne du genre de qui soigne, enquête ou aime.',
  ),
  ambiance: prose(
    'Des lampes-tempête, une longue table, une odeur de soupe et de laine mouillée. Le vent ne cesse jamais. Toutes les cinq secondes, le faisceau passe devant les fenêtres, et l’on finit par ne plus le voir.',
    'L’heure du jeu est celle de votre montre. Ni combat ni contact imposé : on ne fouille personne, et l’on ne prend rien de force. « Vraiment vraiment » annonce une phrase hors jeu, et « coupez » arrête la scène.',
  ),
};
