import type { DemoIntrigue } from '../script.js';

export const SEANCE: DemoIntrigue = {
  title: 'La table qui parle',
  description:
    '@ange doit évoquer Louis de Trévidic, et chacun veut souffler son texte au mort. Le seul vrai message est dans la mémoire d’@erwan : à dix-sept ans, Louis a lu le billet de sa mère, à l’envers, sur le buvard du bureau.',
  phases: [
    'Avant 21 h 30 : on passe commande au médium.',
    'La séance, lampes baissées.',
    'Le vrai message trouve sa destinataire, ou non.',
  ],
  resolution:
    'Il n’y a aucun fantôme, et la régie n’en ajoute pas. Si @blanche entend la phrase du buvard, laissez-lui du silence : c’est là qu’elle avoue le plus volontiers. Rien ne l’y oblige.',
  texts: {
    ange: 'La séance est pour neuf heures et demie, et vous {seul|seule|seul·e} décidez quels morts viendront. Prenez les commandes. Les manteaux vous ont déjà appris que @claude a une carte d’une compagnie d’assurances, service des enquêtes, et que @favre a mis sa montre au clou.',
    blanche:
      'Exigez que la séance ait lieu. Vous y croyez de toute votre âme quand c’est Louis qui parle ; pour les autres morts, vous supposez qu’on peut s’entendre. Fañch pourrait dire qu’il a glissé. Et Louis, ce soir, que va-t-il dire de vous ?',
    erwan:
      'Au Chemin des Dames, vous avez porté un lieutenant pendant deux heures. C’était Louis de Trévidic. Avant de mourir, il a dit : « Dis à maman que j’ai lu le buvard, et que je l’aime quand même. » Vous avez promis. Vous n’y avez rien compris, et vous n’avez jamais osé sonner au manoir. Ce soir, elle est là. Attendez le bon moment.',
    madec:
      'L’Église défend ces singeries, et l’argent qui va au médium ne va plus aux orphelins. Vous devriez interdire la séance. Il vous vient pourtant une pensée peu canonique : un esprit, lui, aurait le droit de tout dire.',
    armand:
      'On fait parler votre fils tous les mardis dans votre salon, et vous n’avez jamais eu le courage d’entrer ni de l’interdire. Ce soir, vous ne pourrez pas sortir. Si c’est une imposture, vous voulez qu’elle cesse. Si ce n’en est pas une, vous avez une question.',
    favre:
      'Vous ne croyez pas aux esprits, mais vous croyez au pouls. Offrez de surveiller la séance, au nom de la science, et choisissez deux poignets à tenir. Leurs propriétaires devront vous dire, hors jeu, à quel moment leur cœur s’est emballé.',
    claude:
      'Vous avez vu @ange quelque part, avant la guerre, sur une scène, en train de rendre des montres au public. Une fausse séance est un excellent interrogatoire : fournissez les questions, et regardez les visages.',
  },
};
