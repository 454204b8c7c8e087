import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const ange: DemoCharacter = {
  name: 'Ange Valdor',
  importance: 'SECONDARY',
  gender: 'OPEN',
  writingStatus: 'TO_REVIEW',
  emblem: 'M20 54q30-28 60 0q-30 28-60 0M42 54a8 8 0 1 0 16 0a8 8 0 1 0-16 0M50 22v9M30 28l4 8M70 28l-4 8',
  description:
    'Médium, {né|née|né·e} dit-on à Smyrne. {Couvert|Couverte|Couvert·e} de châles et de perles noires, {il|elle|iel} accompagne partout madame de Trévidic.',
  background: prose(
    'Smyrne, vous l’avez trouvée sur une boîte de figues. Vous êtes {né|née|né·e} Pichot, à Belleville, au-dessus d’un lavoir. À huit ans, vous faisiez les poches à la sortie des théâtres ; à quinze, vous les faisiez sur scène, et l’on applaudissait. Puis le cinéma a tué le music-hall, la guerre a tué tous les autres, et vous avez compris qu’il y avait en France un million et demi de morts à qui quelqu’un voulait parler.',
    'Le métier est simple. On arrive tôt, on visite les manteaux, on écoute les bonnes. Le soir, on baisse la lampe et l’on rend aux gens ce qu’on leur a pris, avec une voix d’outre-tombe. Un genou sous la table fait le reste. Vous n’avez jamais vu l’ombre d’un fantôme, mais vous avez vu des mères dormir pour la première fois depuis des années. Il y a des docteurs qui prennent plus cher.',
    'Depuis dix-huit mois, vous êtes {nourri, logé et blanchi|nourrie, logée et blanchie|nourri·e, logé·e et blanchi·e} au manoir, où vous faites le lieutenant Louis tous les mardis pour sa mère, @blanche. Drôle de cliente. Les autres demandent s’il a souffert. Elle, c’est toujours : « Est-ce qu’il m’en veut ? » Vous répondez que non, et ça ne lui suffit jamais.',
    'Vous vous êtes {attaché|attachée|attaché·e}, c’est votre tort. Il serait temps de filer : un juge de Nantes vous réclame, et il y a un paquebot pour Buenos Aires le 2 décembre. Encore un dîner, pensiez-vous. Et voilà un vrai mort, des gendarmes en route et de l’eau tout autour.',
  ),
  motivations: [
    'Réunir trois mille francs pour le voyage. Ce que vous savez se vend, ce que vous taisez aussi.',
    'Donner ce soir la séance de votre vie.',
    'Ne pas être là quand on vérifiera les identités, ou vous être {rendu|rendue|rendu·e} indispensable.',
  ],
  secrets: [
    'Un mandat d’arrêt pour escroquerie court contre vous, sous votre vrai nom.',
    'Dans la bousculade de sept heures, votre main a visité toute seule le réticule de votre protectrice. Elle en a ramené un sautoir de jais, une belle pièce. Dommage que le fil soit cassé.',
  ],
  costume: 'Châles, bagues, khôl et plusieurs rangs de perles de verre noir. Prévoyez une poche profonde.',
  contentTags: ['Spiritisme', 'Escroquerie', 'Chantage'],
  masterNotes:
    'Deux fois dans la soirée, {il|elle|iel} peut vous désigner quelqu’un à qui {il|elle|iel} vient de parler : prélevez un objet de jeu, sauf le billet. Les grains de jais vont l’accuser, ce qui l’oblige à choisir entre le chantage et la vérité. À relire : deux vols, est-ce trop ?',
};
