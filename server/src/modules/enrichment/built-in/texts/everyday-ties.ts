import type { Tie } from './tie.js';

/** Ties born of small things: neighbours, favours and misread gestures. */
export const EVERYDAY_TIES: Tie[] = [
  {
    type: 'ALLY',
    truth: '<A> et <B> ont survécu ensemble à trois jours d’errance. <A> cachait des vivres ; <B> le sait.',
    a: '<era>, vous avez erré trois jours sans secours avec <B>, qui a partagé son dernier pain. Vous en aviez un autre dans votre sac. Depuis, vous ne lui refusez rien.',
    b: '<era>, <A> vous a porté{e} sur son dos au bout de trois jours d’errance. Vous aviez vu le pain caché dans son sac, et pardonné aussitôt. Trouvez comment le lui dire : sa honte vous pèse.',
  },
  {
    type: 'ALLY',
    truth:
      '<A> et <B> feignent de se détester, pour recueillir ce qu’on dit de l’autre. <B> commence à souffrir du jeu.',
    a: 'Tout le monde vous croit à couteaux tirés avec <B> : c’est une comédie, grâce à laquelle ses ennemis vous disent tout. Offrez-leur aujourd’hui une belle dispute, puis faites le point dans <nook>.',
    b: 'Vous jouez la brouille avec <A>, pour que ses adversaires se confient à vous. Mais ses dernières insultes sonnaient très juste. Demandez-lui ce qu’{il@A} en pensait vraiment.',
    isSecret: true,
  },
  {
    type: 'ALLY',
    truth: '<A> s’est porté{e@A} garant{e@A} pour <B>, en confondant son nom avec un autre.',
    a: 'Vous avez chaudement recommandé <B>, que vous preniez pour quelqu’un d’autre. Votre réputation dépend maintenant de sa conduite : apprenez discrètement qui {il@B} est.',
    b: 'Sans vous connaître, <A> a répondu de vous devant tous. Personne n’avait jamais vu en vous tant de qualités. Montrez-vous à la hauteur, et demandez-lui ce qui l’a décidé{e@A}.',
  },
  {
    type: 'ALLY',
    truth: '<A> laisse gagner <B> aux dés pour l’aider à vivre. <B> se croit imbattable.',
    a: 'Chaque semaine, vous perdez exprès aux dés contre <B>, qui n’accepterait pas l’aumône. {Il@B} parle à présent de défier de vrais joueurs. Empêchez cela sans rien avouer.',
    b: 'Vous battez <A> aux dés toutes les semaines, et cela paie votre logis. Avec un tel talent, vous pourriez viser plus haut : demandez-lui de vous avancer <sum>.',
  },
  {
    type: 'ALLY',
    truth:
      '<A> a juré de toujours dire la vérité à <B>, à sa demande. Cette franchise a un prix des deux côtés.',
    a: '<B> vous a fait jurer de l’avertir le jour où {il@B} deviendrait quelqu’un de méprisable. Ce jour approche, à de petits signes. Choisissez votre moment.',
    b: '<A> est la seule personne qui ne vous flatte jamais, et vous ne décidez rien sans son avis. Depuis peu, {il@A} répond « comme tu voudras ». Cela vous inquiète plus qu’un reproche.',
  },
  {
    type: 'ALLY',
    truth: '<A> et <B> économisent pour ouvrir une auberge. <B> n’en a plus envie.',
    a: 'Avec <B>, vous mettez de côté depuis des années pour ouvrir une auberge. Vous venez de trouver les murs, et de verser des arrhes. Annoncez-lui la bonne nouvelle, et cherchez un nom.',
    b: 'Vous aimez rêver avec <A> de l’auberge que vous ouvrirez un jour, à condition que ce jour ne vienne pas. Vous voudriez reprendre votre part sans perdre son amitié.',
  },
  {
    type: 'ALLY',
    truth: '<A> et <B> ont un signal pour s’appeler à l’aide. <B> en a abusé.',
    a: 'Quand <B> se touche deux fois l’oreille, vous accourez : c’est votre signal de détresse. Les trois dernières fois, c’était pour échapper à un bavard. La prochaine, vous prendrez votre temps.',
    b: 'Il vous suffit de vous toucher deux fois l’oreille pour voir <A> voler à votre secours. Cela n’a jamais manqué, et vous donne l’audace de vous mettre dans n’importe quel guêpier.',
  },
  {
    type: 'ENEMY',
    truth:
      '<A> a vendu à <B> un objet sans valeur, en le croyant précieux. Sa fierté l’empêche d’avouer son ignorance.',
    a: 'Vous avez vendu <item> à <B>, de bonne foi, et c’était une imitation. Vous aimez mieux passer pour malhonnête que pour dupe : soutenez qu’on l’a échangé depuis.',
    b: '<A> vous a pris <sum> pour une imitation, que vous avez offerte à quelqu’un qui s’y connaissait. Racontez l’histoire à tous ceux qui voudront traiter avec {lui@A}.',
  },
  {
    type: 'ENEMY',
    truth:
      '<A> a fait renvoyer <B> pour l’éloigner d’un chantier dangereux, et ne s’en est jamais expliqué{e@A}.',
    a: '<era>, vous avez fait chasser <B> d’un chantier que vous saviez près de s’écrouler. Vous expliquer, ce serait avouer que vous n’avez pas prévenu les autres. Encaissez sa rancune, si vous pouvez.',
    b: '<era>, <A> vous a fait renvoyer d’un chantier sous un prétexte ridicule. Tout s’est écroulé huit jours après, et vous n’avez jamais fait le rapprochement. Vous comptez lui coûter sa place à votre tour.',
  },
  {
    type: 'ENEMY',
    truth: '<A> et <B> se font une guerre de voisinage dont l’origine est oubliée, et qui leur manquerait.',
    a: '<B> loge à côté de chez vous, et déplace vos affaires d’un pouce chaque matin. Vous tenez le registre de ses méfaits. Faites-le lire à un arbitre, et n’acceptez aucune paix.',
    b: 'Votre guerre de voisinage avec <A> est la grande distraction de votre vie. Quand {il@A} a été malade, c’est vous qui déposiez la soupe devant sa porte. Niez-le, et trouvez une nouvelle offense.',
  },
  {
    type: 'ENEMY',
    truth: '<A> a répété une confidence faite par <B>, dans l’espoir de lui trouver de l’aide.',
    a: '<B> vous avait confié ses ennuis d’argent, et vous en avez parlé à <extra>, qui pouvait l’aider. Le lendemain, tout le monde savait. Vous attendez encore qu’on vous laisse finir une phrase d’explication.',
    b: 'Vous n’aviez avoué vos ennuis d’argent qu’à <A>, et le lendemain, on vous refusait crédit partout. Apprenez une chose qu’{il@A} tient à cacher, et faites-lui savoir que vous la savez.',
  },
  {
    type: 'ENEMY',
    truth: '<A> imite <B> en tout, par admiration. <B> y voit une moquerie, ou pire.',
    a: 'Vous admirez tant <B> que vous avez pris ses tournures et ses gestes. En retour, {il@B} vous traite en parasite, et votre ferveur tourne à l’aigre. Faites mieux que votre modèle, sous ses yeux.',
    b: '<A> copie vos gestes, vos mots et jusqu’à vos idées, dont on lui fait compliment. Professez devant {lui@A} une énorme sottise, et attendez qu’{il@A} la répète en public.',
  },
  {
    type: 'ENEMY',
    truth:
      '<A> n’a pas invité <B> à une fête qui comptait : l’invitation s’est perdue. Les deux attendent des excuses.',
    a: 'Au plus beau jour de votre vie, la chaise réservée à <B> est restée vide, sans un mot d’excuse. Vous aviez confié son invitation à <extra>. Vous ne saluerez pas en premier.',
    b: 'Après dix ans d’amitié, <A> a invité tout le monde à sa grande fête, sauf vous. Vous aviez déjà acheté le cadeau. Vous l’avez apporté aujourd’hui, sans savoir si c’est pour l’offrir ou le briser.',
  },
  {
    type: 'FAMILY',
    truth: '<A> a élevé <B> en l’absence de leurs parents, et n’a jamais cessé. <B> étouffe.',
    a: '<B> est votre {frère|sœur|adelphe@B}, et vous avez renoncé à tout pour l’élever. Vous vérifiez encore qu’{il@B} a mangé. Sachez qui sont ses nouvelles fréquentations, et écartez les mauvaises.',
    b: '<A>, votre {frère|sœur|adelphe@A}, vous a tenu lieu de parents, et ne vous laisse pas l’oublier. Réussissez une chose sans son aide, une seule ; ensuite, vous pourrez lui dire merci.',
  },
  {
    type: 'FAMILY',
    truth:
      '<A> et <B> ont hérité ensemble de la maison d’un oncle. <A> veut vendre, <B> y loge quelqu’un en cachette.',
    a: 'Un oncle vous a laissé sa maison, de moitié avec votre cousin{e@B} <B>. On vous en offre <sum>, et il ne manque que sa signature. Ses prétextes deviennent absurdes.',
    b: 'Votre cousin{e@A} <A> veut vendre la maison de votre oncle. Vous y logez en cachette la vieille servante du défunt, qui n’a nulle part où aller. Gagnez du temps, ou trouvez de quoi racheter l’autre moitié.',
  },
  {
    type: 'FAMILY',
    truth:
      '<A> et <B> se croient de la même famille, sur la foi d’un arbre généalogique. <A> a découvert qu’il est faux.',
    a: 'Vous avez découvert une erreur dans l’arbre de la famille : <B> n’est pas votre cousin{e@B}. C’est pourtant la seule personne de la parenté que vous aimiez. Décidez du sort de cette page.',
    b: 'Retrouver <A>, votre cousin{e@A}, a été la grande joie de ces dernières années. Vous voulez faire lire en public votre arbre généalogique, et vous ne comprenez pas sa gêne.',
  },
  {
    type: 'FAMILY',
    truth: 'Une tante riche dresse <A> contre <B>, en citant chaque fois l’autre en exemple.',
    a: 'Votre tante vous cite sans cesse en exemple votre cousin{e@B} <B>, à qui tout réussit et qui aura l’héritage. Trouvez-lui un défaut, un vrai, à glisser dans votre prochaine lettre.',
    b: 'À en croire votre tante, votre cousin{e@A} <A> est une merveille, et vous une déception. Vous en avez assez de lutter : allez lui demander comment {il@A} s’y prend.',
  },
  {
    type: 'ROMANTIC',
    truth: '<A> et <B> feignent de s’aimer pour décourager les marieurs. <A> ne feint plus.',
    a: 'Pour avoir la paix, <B> et vous faites semblant de vous aimer. La fausse rupture est prévue aujourd’hui, et vous ne jouez plus depuis longtemps. Trouvez des raisons de la remettre.',
    b: 'Votre idylle avec <A> est une invention commode, qui doit finir aujourd’hui par une belle scène. Vous avez écrit vos répliques, et vous ne comprenez pas pourquoi elles vous serrent la gorge.',
    isMature: true,
  },
  {
    type: 'ROMANTIC',
    truth: '<A> et <B> ont rompu en bons termes, et se mentent sur leur bonheur depuis.',
    a: 'Vous avez aimé <B> pendant trois ans, et la rupture a été exemplaire. Comme {il@B} paraît comblé{e@B}, vous vous êtes inventé un nouvel amour. {Il@B} demande à lui être présenté{e@B}.',
    b: '<A> a refait sa vie, et vous affichez une joie parfaite. Vous avez encore sa clé. Rendez-la-lui aujourd’hui, après avoir vu de vos yeux qui vous a remplacé{e}.',
    isMature: true,
  },
  {
    type: 'ROMANTIC',
    truth: '<A> a demandé sa main à <B>, qui a réclamé un an pour répondre. Le délai expire.',
    a: 'Il y a un an jour pour jour, vous avez demandé sa main à <B>, qui a voulu douze mois de réflexion. Vous avez appris à vivre sans réponse, et vous ne savez plus laquelle vous espérez.',
    b: 'Vous devez répondre aujourd’hui à la demande en mariage que vous a faite <A>. Ce sera oui, si vous trouvez le courage de lui dire d’abord ce que vous cachez à tout le monde.',
    isMature: true,
  },
  {
    type: 'OTHER',
    truth: '<A> et <B> ont échangé leurs bagages par erreur, et prétendent ne pas les avoir ouverts.',
    a: 'Vous avez eu toute une nuit, par erreur, le sac qui appartient à <B>. Il contenait une liste de noms, dont le vôtre, souligné. Vous avez juré n’avoir rien regardé ; sachez ce qu’elle signifie.',
    b: '<A> a pris votre sac pour le sien, et vous fuit depuis. Il ne contenait que la liste des gens à qui vous voudriez ressembler. Dans le sien, il y avait des poèmes, et vous aimeriez lire la suite.',
  },
  {
    type: 'OTHER',
    truth: '<A> ne se rappelle pas qui est <B>, ni ce qu’{il@A} lui a promis.',
    a: '<B> vous salue avec chaleur et vous parle de « votre promesse ». Vous n’en avez aucun souvenir, et il est bien trop tard pour le dire. Découvrez à quoi vous vous êtes engagé{e}.',
    b: 'Un soir de fête, <A> a promis de vous présenter aux gens qui comptent, et de faire votre éloge. Vous avez tout misé là-dessus. Rappelez-le-lui, par allusions délicates.',
  },
  {
    type: 'OTHER',
    truth: '<A> a pris pour porte-bonheur <B>, qui en tire profit et s’en lasse.',
    a: 'Tout vous réussit quand <B> est dans la pièce, vous l’avez vérifié onze fois. N’engagez rien d’important hors de sa présence, quitte à payer pour l’obtenir.',
    b: '<A> vous prend pour son porte-bonheur, et vous traîne partout. Cela vous fait entendre bien des choses, mais vous aimeriez qu’une fois, {il@A} vous demande votre avis.',
  },
  {
    type: 'OTHER',
    truth: '<A> a reçu les derniers mots d’un ami cher à <B>, et les a embellis.',
    a: 'Vous étiez au chevet d’un vieil ami qu’aimait <B>, et vous lui avez rapporté de belles dernières paroles. En vérité, il a demandé qu’on ferme la fenêtre. {Il@B} réclame maintenant des détails.',
    b: '<A> vous a transmis les derniers mots de votre vieil ami : « Qu’on ne renonce jamais. » Vous en avez fait votre règle, et elle vous épuise. Demandez-lui si le mourant n’a rien ajouté.',
  },
  {
    type: 'OTHER',
    truth:
      '<A> et <B> s’écrivent sous de faux noms. <A> a reconnu son correspondant, qui ne se doute de rien.',
    a: 'Depuis deux ans, vous échangez sous le nom de « Mésange » des lettres très franches avec un certain « Héron ». Une tournure vient de vous révéler que c’est <B>, qui vous adresse à peine la parole.',
    b: 'Vous signez « Héron » des lettres à un inconnu, « Mésange », qui vous comprend mieux que personne et doit être ici aujourd’hui. Cherchez-le, si <A> veut bien cesser de vous tourner autour.',
    isSecret: true,
  },
];
