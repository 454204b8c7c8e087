import type { MainPlot } from './plot.js';

/** Nobody comes to harm, so it suits any age. With no style, it is drawn only when the others are barred. */
export const LIGHT_PLOT: MainPlot = {
  titles: ['La Grande Épreuve', 'Trois morceaux d’énigme', 'Une farce qui tourne mal'],
  styles: [],
  truth:
    '**La vérité.** <figure> a organisé sa propre disparition, pour obliger les camps à chercher ensemble. <A> l’a <figure:aidé|aidée> à se cacher, et devait déposer <stake> au bout d’un jeu de piste. Mais <B> a vu l’objet sans surveillance, a cru à un vol et l’a mis à l’abri dans <cache>. Le jeu de piste ne mène donc plus à rien, et <threat> approche pour de bon.[[ <C> a le premier morceau de l’énigme.]][[ <D> a le deuxième.]][[ <E> a le troisième.]][[ <F> sera accusé{e@F} à tort.]]',
  parts: [
    '<figure> va très bien : <figure:il|elle> se cache pour obliger les camps à s’entraider, et vous êtes complice. Vous avez semé trois morceaux d’une énigme, qui mène dans <nook>, où devait attendre <stake>. Vous l’y avez posé hier soir, et ce matin il n’y est plus ! Retrouvez-le sans trahir votre promesse de silence. <B> rôdait par là.',
    'Hier soir, vous avez trouvé <stake> abandonné dans <nook>. Un voleur allait sûrement venir le chercher : vous l’avez mis à l’abri dans <cache>. À présent, tout le monde cherche un coupable, et ce serait vous ! Démasquez le vrai voleur avant de rendre l’objet. Vous avez vu <A> revenir sur les lieux, et pâlir.',
    'Vous avez trouvé sous votre porte un morceau d’énigme : « Trois camarades me liront… » C’est l’écriture de <figure>, et elle ne tremble pas. Trouvez les autres morceaux. <A> semblait savoir que vous aviez reçu quelque chose.',
    'Un morceau d’énigme était glissé dans votre poche : « … là où l’on parle tout bas… » Vous aimeriez la résoudre sans aide, pour qu’on vous admire enfin. <C> cache un papier semblable : arrangez-vous pour le lire, si possible sans montrer le vôtre.',
    'Vous détenez la fin d’une énigme : « … et ne me trouveront qu’ensemble. » Vous avez aussi vu <A> emporter un repas en cachette. Pour qui ? Menez l’enquête, et réconciliez <C> et <D>, qui s’épient.',
    'Hier, vous avez parié tout haut que vous sauriez prendre <stake> sans qu’on vous voie. C’était pour rire, et voilà qu’on vous accuse. Prouvez votre innocence : <B> avait les manches pleines de poussière ce matin, et vous défend avec une étrange ardeur.',
  ],
  steps: [
    'Chaque camp soupçonne les autres, et garde ses indices pour lui.',
    'Les trois morceaux de l’énigme sont réunis. Elle mène dans <nook>, où il n’y a rien.',
    '<A> et <B> comprennent que chacun détient la moitié de l’histoire.',
    'À l’assemblée, il faut dire la vérité, et répondre d’une seule voix à <threat>.',
  ],
  outcomes: [
    'Les camps s’entraident : <figure> reparaît, les félicite et leur confie <stake>. Devant tant d’unité, <threat> recule.',
    'Un camp trouve l’objet sans les autres : il gagne, mais doit négocier seul avec <threat>.',
    'Personne n’avoue : <figure> sort de sa cachette, s’excuse de sa ruse, et accorde à tous un dernier essai.',
  ],
  props:
    'Une énigme en trois morceaux (« Trois camarades me liront, là où l’on parle tout bas, et ne me trouveront qu’ensemble »), à cacher si personne ne les détient ; un coffret vide ; un figurant pour jouer <figure>.',
  scenes: [
    [
      'Un départ bien rangé',
      'On ouvre <scene> aux enquêteurs que désignent les joueurs. Tout est en ordre, et il manque un oreiller : on n’emporte pas son oreiller quand on est enlevé. Dans la corbeille, le brouillon d’une énigme, et ces mots : « Prévenir <A>. »',
    ],
    [
      'Le coffret vide',
      'L’énigme conduit les chercheurs dans <nook>. Un coffret y attend, avec un mot de <figure> : « Bravo, il est à vous tous ! » Il est vide. Laissez à <B> le temps de comprendre son erreur.',
    ],
  ],
  twist: [
    'Un éternuement',
    'Si l’enquête piétine, on entend éternuer derrière une cloison, puis des pas qui s’éloignent. Il reste sur place un oreiller, et une assiette que l’on a vue entre les mains d’une seule personne : <A>.',
  ],
};
