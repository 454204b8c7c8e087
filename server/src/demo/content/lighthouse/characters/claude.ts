import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const claude: DemoCharacter = {
  name: 'Claude Aubertin',
  importance: 'MAIN',
  gender: 'OPEN',
  playedAs: 'FEMALE',
  writingStatus: 'DONE',
  emblem: 'M22 37h56v34H22zM40 54a10 10 0 1 0 20 0a10 10 0 1 0-20 0M38 37l4-8h16l4 8M69 45h1',
  description:
    'Journaliste à Paris, trente-quatre ans, {venu|venue|venu·e} faire le portrait du plus vieux gardien de France. {Il|Elle|Iel} trouve tout follement pittoresque.',
  background: prose(
    'Votre méthode tient en trois mots : « Comme c’est curieux ! » Vous ouvrez de grands yeux, vous confondez bâbord et tribord, vous égarez votre crayon. On vous croit {sot|sotte|sot·te}, on vous explique, et à force d’expliquer on en dit trop. Vous avez ainsi envoyé aux assises deux incendiaires et un veuf.',
    'Car vous n’avez jamais publié une ligne. Vous êtes {inspecteur|inspectrice|inspecteur·ice} à la Prévoyante maritime, rue Taitbout, troisième étage, service des sinistres douteux. Votre père y était caissier. C’est lui qui a visé, en 1914, le règlement de la *Marie-Céline*. Quand on a découvert que deux autres compagnies avaient payé le même bateau, trois cent mille francs en tout, les contrats étaient en règle et il a bien fallu renvoyer quelqu’un. Il vend aujourd’hui des lacets au métro Cadet, en col dur.',
    'Vous avez lu le dossier si souvent que vous en récitez les cotes. Un patron ivre, selon @favre. Un feu allumé, selon le gardien et sa fille. Une épave que nul n’a visitée. Tout concorde, et c’est ce qui vous déplaît : la vérité concorde rarement. Le 9 mars prochain, l’affaire sera prescrite.',
    'En octobre, une lettre est arrivée au service, sur papier d’écolier : « Envoyez quelqu’un le 17 novembre. J’ai un papier signé. F. Abgrall. » Votre chef a haussé les épaules. Vous êtes {parti|partie|parti·e} à vos frais, avec de mauvaises chaussures.',
    'Vous détestez la mer, le cidre et les gens qui se taisent. Et l’on vient de vous tuer votre témoin.',
  ),
  motivations: [
    'Repartir avec le papier promis et deux dépositions signées.',
    'Trouver le meurtrier avant les gendarmes, qui piétineront tout.',
    'Jeter le masque au meilleur moment. Vous pouvez promettre dix mille francs de prime.',
  ],
  secrets: [
    'Votre journal n’existe pas. Votre vraie carte est restée dans votre manteau de ville, au vestibule.',
    'Vous avez attendu cinq minutes avant de crier, le temps de prendre au cou du mort une petite clé de cuivre.',
  ],
  costume:
    'La dernière mode de Paris, tout à fait impropre au climat. Un carnet, un crayon, des souliers boueux.',
  contentTags: ['Double identité', 'Découverte d’un corps'],
  masterNotes:
    'Son cri ouvre le jeu. Le rôle convient à qui aime mener des interrogatoires. Ne {le|la|lae} laissez pas tout garder dans son carnet : @ange connaît son vrai métier et peut l’obliger à partager.',
};
