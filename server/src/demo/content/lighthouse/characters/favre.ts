import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const favre: DemoCharacter = {
  name: 'Camille Favre',
  importance: 'SECONDARY',
  gender: 'OPEN',
  playedAs: 'MALE',
  writingStatus: 'DONE',
  emblem: 'M30 22h40v56H30zM50 36l10 14-10 14-10-14zM36 29v2M64 69v2',
  description:
    'Médecin du canton, cinquante ans. {Brillant causeur|Brillante causeuse|Brillant·e causeur·euse}, {il|elle|iel} ne refuse jamais une visite de nuit ni une partie de cartes.',
  background: prose(
    'Vous avez été {reçu deuxième|reçue deuxième|reçu·e deuxième} à l’internat de Paris. Vous le mentionnez rarement plus d’une fois par repas. On vous promettait un service à la Salpêtrière ; un cercle de la rue de Gramont en a décidé autrement, en une nuit, sur un neuf de pique. Vous êtes {venu|venue|venu·e} vous faire oublier six mois au bout de la Bretagne. Il y a dix-neuf ans de cela.',
    'Vous soignez des panaris, des phtisies et des accouchements dans des lits clos. On vous paie en maquereaux. Le diagnostic, en ce qui vous concerne, est établi depuis longtemps : affection chronique, à rechutes, sans douleur tant que les cartes sont en main. Le sujet plaisante beaucoup. C’est un symptôme.',
    'En mars 1914, on a couché six noyés dans la criée. Vous deviez alors deux mille francs à @armand. Il est rentré de voyage, vous a {pris|prise|pris·e} par le bras et vous a fait observer qu’un mort ne souffre pas de sa réputation. Vous aviez ouvert l’estomac de Job Le Bihan : du café, du pain. Vous avez écrit autre chose. La dette a été effacée, et vous avez eu tout loisir d’en creuser une nouvelle.',
    'Le plus ennuyeux est que vous êtes {resté|restée|resté·e} un excellent médecin. Vous voyez tout, vous ne vous trompez jamais, vous ne pouvez pas vous en empêcher. Dans un instant, on va soulever ce drap et se tourner vers vous. Vous saurez la vérité en trois minutes. Il vous restera quatre heures pour décider de ce que vous écrirez.',
  ),
  motivations: [
    'Examiner le corps, puis signer avant onze heures : accident, suicide ou meurtre.',
    'Récupérer vos reconnaissances de dette, par le marchandage ou aux cartes.',
    'Réparer le mal fait aux Le Bihan, de préférence sans perdre le droit d’exercer.',
  ],
  secrets: [
    'Vous devez douze mille francs à l’armateur. Votre vrai rapport de 1914 n’a jamais quitté la doublure de votre trousse.',
    'Fañch avait un cancer et ne devait pas voir le printemps. Il le savait. Il pesait quarante-huit kilos : n’importe qui aurait pu le renverser.',
  ],
  costume:
    'Une tenue de ville bien coupée, usée aux coudes. Nous fournissons la trousse et le jeu de cartes.',
  contentTags: ['Dépendance au jeu', 'Maladie', 'Examen d’un corps'],
  masterNotes:
    'Remettez-lui la carte « Examen » à l’écart : {il|elle|iel} en dit ce qu’{il|elle|iel} veut. La montre et le marque-place, eux, sont vus de tous. Une partie de cartes se règle en trois coupes, la plus haute l’emporte.',
};
