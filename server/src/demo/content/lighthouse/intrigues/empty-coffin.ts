import type { DemoIntrigue } from '../script.js';

export const EMPTY_COFFIN: DemoIntrigue = {
  title: 'Le cercueil vide',
  description:
    '@jean est Yann Kervella, le fiancé de @soizic. Trois personnes en tiennent chacune un indice. Se nommer, c’est retrouver une vie et répondre de six morts.',
  phases: [
    'Un air sifflé, un signe de croix, une photographie.',
    'La séance : fera-t-on parler un noyé qui est dans la pièce ?',
    'La panne les réunit dans la lanterne.',
  ],
  resolution:
    'Libre. S’il témoigne sous son vrai nom, le brigadier oublie le livret volé. Le pardon, lui, ne dépend que de @maryvonne, et la suite, que de sa fiancée : elle a le droit de ne plus l’aimer.',
  texts: {
    soizic:
      'Sur la cale, @jean sifflait en déchargeant ses outils. C’était un air que vous avez inventé à quinze ans, et appris à une seule personne. Il aura connu Yann quelque part, avant. Il faut qu’il vous dise où.',
    jean: 'Vous gardez une photographie d’elle dans votre paletot de voyage, pendu au vestibule. Quand vous êtes ému, vous sifflez sans y penser l’air qu’elle vous a appris. Vous voudriez savoir si elle est heureuse. Si oui, vous vous tairez ; c’est du moins ce que vous vous dites.',
    madec:
      'En passant devant la croix de la cale, @jean s’est signé de la main gauche. Vous n’avez connu qu’un enfant de chœur qu’on n’ait jamais pu corriger de cette manie, le petit Kervella, et vous avez béni son cercueil.',
    ange: 'Dans le paletot de @jean, il y a une photographie toute gondolée de @soizic à vingt ans. Au dos : « À mon Yann, pour Pâques. » Ou il a dépouillé un noyé, ou vous tenez le plus beau numéro de votre carrière.',
  },
};
