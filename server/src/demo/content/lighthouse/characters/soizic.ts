import { prose } from '../../prose.js';
import type { DemoCharacter } from '../script.js';

export const soizic: DemoCharacter = {
  name: 'Soizic Abgrall',
  importance: 'MAIN',
  gender: 'FEMALE',
  writingStatus: 'DONE',
  emblem: 'M30 76V38a20 18 0 0 1 40 0v38zM50 20v56M30 48h40M24 76h52',
  description:
    'La fille du gardien, vingt-neuf ans. Institutrice à Brest, elle n’était pas revenue sur l’îlot depuis le naufrage qui lui a pris son fiancé.',
  background: prose(
    'Vous avez appris à compter sur les cent douze marches du phare. Votre père montait devant, une burette à la main, et vous faisait recommencer quand vous sautiez un nombre. Il parlait peu. Il ne manquait jamais un allumage. Vous pensiez que tous les pères étaient ainsi, et que c’était cela, être honnête.',
    'L’hiver de vos vingt ans, votre mère crachait le sang et vous cousiez votre trousseau. Vous deviez épouser Yann Kervella après Pâques. Le 9 mars 1914, la *Marie-Céline* s’est ouverte sur les roches, à six cents mètres de votre lit. La mer a rendu six corps. Pour Yann, on a enterré un cercueil vide.',
    'Le reste est allé vite. L’enquête, où vous avez levé la main droite. Votre mère partie au sanatorium, grâce à un secours de la paroisse, vous a-t-on dit, et morte en juin tout de même. Vous avez pris le bateau le lendemain de l’enterrement.',
    'Depuis, vous enseignez la morale à quarante petites filles de Recouvrance. Chaque matin, vous écrivez une maxime au tableau. Celles qui parlent du mensonge, vous les écrivez très bien.',
    'Il y a trois semaines, une lettre est arrivée, la première en neuf ans : « Viens pour ma retraite. J’ai une dette à payer devant tout le monde. » Vous êtes venue avec une valise d’une nuit et des phrases toutes prêtes. Vous les lui avez dites. Maintenant il est sous un drap, et vous donneriez tout pour les reprendre.',
  ),
  motivations: [
    'Savoir qui a tué votre père. Vous êtes sa seule famille : personne ne peut vous refuser une réponse.',
    'Comprendre pourquoi un homme comme lui a pu se vendre.',
    'Au dessert, prendre la parole à sa place, et choisir ce que l’on retiendra de lui.',
  ],
  secrets: [
    'La nuit du naufrage, vous étiez à votre fenêtre. Le feu est resté éteint de onze heures à minuit. Vous avez juré le contraire, et un faux témoignage vous coûterait votre classe.',
    'Ce soir, il vous a avoué qu’on l’avait payé pour éteindre. Vous ne l’avez pas laissé dire qui, ni pourquoi. Vous avez crié : « Tu aurais dû te jeter de là-haut. »',
  ],
  costume:
    'Jupe sombre, chemisier boutonné, chapeau cloche. Une bague modeste à la main droite. Les cheveux mouillés.',
  contentTags: ['Deuil d’un parent', 'Culpabilité', 'Suicide évoqué', 'Romance'],
  masterNotes:
    'Elle craint d’avoir poussé son père au suicide. Si cela la paralyse, envoyez-lui @favre après l’examen du corps. La lettre du coffret se lit à l’écart : prévoyez dix minutes et une chaise.',
};
