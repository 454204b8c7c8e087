import type { SidePlot } from './plot.js';

/** Money, property and rank. */
export const INTEREST_PLOTS: SidePlot[] = [
  {
    titles: ['La dette', '<item> en gage', 'Échéance dans <nook>'],
    styles: ['DRAMATIC'],
    truth:
      '<A> doit <sum> à <B>, et lui a laissé en gage <item>, qui ne lui appartenait pas. <B> l’a déjà promis à un acheteur.[[ Son vrai propriétaire est <C>.]][[ <D> s’est porté{e@D} garant{e@D}.]][[ L’acheteur est <E>.]]',
    parts: [
      'Vous devez <sum> à <B>, et l’échéance tombe aujourd’hui. Vous n’en avez pas le quart. Pire : <theItem> que vous lui avez laissé en gage n’est pas à vous[[, mais à <C>, qui va le réclamer]]. Trouvez l’argent, ou autre chose à offrir : un renseignement, un service, votre appui.',
      '<A> vous doit <sum>, à rendre aujourd’hui. Sûr{e} de ne jamais revoir cet argent, vous avez déjà promis son gage, <item>, à un acheteur[[, <E>,]] et dépensé l’acompte. Un remboursement vous mettrait donc dans l’embarras : découragez ceux qui voudraient l’aider.',
      'Vous avez prêté <item> à <A>, pour quelques jours, il y a trois mois. Vous y aviez dissimulé un papier qui ne regarde que vous. Or vous croyez l’avoir aperçu chez <B>. Récupérez-le sans montrer à quel point vous y tenez.',
      'Par amitié, vous avez garanti un emprunt contracté par <A> auprès d’une personne peu patiente, <B>. Si rien n’est payé aujourd’hui, c’est vous qui devrez <sum>. Vous avez remarqué que le taux a été retouché sur le billet : de quoi tout faire annuler, si vous mettez la main dessus.',
      'Vous avez versé un acompte à <B> pour <item>, que vous comptez offrir à quelqu’un dont vous voulez l’appui. Exigez la livraison. <C> s’y intéresse de bien près : il vaut peut-être plus que vous ne pensiez.',
    ],
    steps: [
      '<B> rappelle l’échéance, et <A> fait le tour de ses connaissances.',
      'Le gage est vu en public, et quelqu’un le reconnaît.',
      'La dette doit être soldée, rachetée ou dénoncée avant la fin.',
    ],
    outcomes: [
      '<A> paie, et c’est <B> qui doit s’expliquer avec son acheteur.',
      'Un tiers rachète la dette, et dispose du débiteur.',
      'Tout éclate : le gage retourne à son propriétaire, et deux réputations sont perdues.',
    ],
    props: '<item>, une reconnaissance de dette au taux retouché.',
  },
  {
    titles: ['Le maître chanteur', 'Trois lettres de trop', 'Le silence contre <sum>'],
    styles: ['MYSTERIOUS', 'DRAMATIC'],
    truth:
      '<A> a écrit autrefois trois lettres offrant ses services à <threat>. <B> les a trouvées et s’en sert, sans se montrer, tout en jouant les confidents.[[ <C> relève les paiements sans savoir ce que c’est.]][[ <D> est soupçonné{e@D} à tort.]][[ <E> a la troisième lettre.]]',
    parts: [
      'Dans un moment de désespoir, vous avez écrit trois lettres à <threat> pour offrir vos services. Vous ne les avez jamais envoyées, mais on vous les a volées. Un inconnu exige <sum>, à déposer dans <nook>. Démasquez-le.[[ Vous soupçonnez <D>.]] Heureusement, vous pouvez tout dire à <B>.',
      'Vous faites chanter <A>, par billets anonymes, avec des lettres où {il@A} offrait ses services à <threat>. Il vous faut <sum> pour tirer un proche de prison. L’ennui, c’est qu’{il@A} vous a choisi{e} pour confident{e}, et que vous avez égaré une des trois lettres.[[ <C> relève pour vous les dépôts, dans <nook>.]]',
      '<B> vous donne la pièce pour aller chercher des paquets dans <nook>, sans poser de questions. Le dernier s’est ouvert : de l’argent, et le mot « Pitié ». Vous avez vu <A> rôder par là. Vous pouvez réclamer votre part, ou mettre fin à tout cela.',
      'Depuis quelques semaines, <A> vous traite en ennemi{e} et fouille vos affaires, sans que vous sachiez pourquoi. Exigez une explication. Vous avez par ailleurs surpris <B> en train de s’exercer à écrire de la main gauche.',
      'Vous avez ramassé une lettre tombée d’une poche, juste après avoir croisé <B>. Elle est signée par <A>, et propose ses services à <threat>. Lequel des deux est le traître ? Interrogez-les séparément avant de la montrer à quiconque.',
    ],
    steps: [
      'Un nouveau billet fixe l’heure du dépôt.',
      'Le dépôt a lieu dans <nook> : qui surveille, qui vient le prendre ?',
      'Faute de paiement, une lettre doit être lue en public.',
    ],
    outcomes: [
      '<B> est démasqué{e@B} et s’explique : <A> peut dénoncer, ou aider.',
      '<A> avoue tout le premier, et les lettres ne valent plus rien.',
      'Une lettre est lue à l’assemblée, qui tient là un coupable idéal pour tout le reste.',
    ],
    props: 'Trois lettres signées, deux billets anonymes.',
  },
  {
    titles: ['Une place pour deux', 'La charge vacante', 'La succession de <extra>'],
    styles: ['EPIC', 'DRAMATIC'],
    truth:
      '<extra> a laissé vacante la garde des réserves, et l’a promise par écrit à la fois à <A> et à <B>, contre de l’argent. Elle ira à qui réunira le plus de signatures. Les réserves sont à moitié vides, et le titulaire en répondra.[[ <C> arbitre.]][[ <D> sait ce qui manque.]][[ <E> vend des signatures.]]',
    parts: [
      'Avant de partir, <extra> vous a promis par écrit sa charge, la garde des réserves. Cela vous a coûté <sum>, ce qui est interdit. Et voilà que quelqu’un y prétend aussi : <B>. Elle ira à qui aura le plus de signatures avant la fin. Faites campagne.',
      'La garde des réserves vous revient : <extra> vous l’a écrit, en échange de toutes vos économies. <A> la réclame pourtant, avec un aplomb suspect. Réunissez plus de signatures que votre adversaire avant la fin, et trouvez sur quoi repose sa prétention.',
      'C’est à vous de compter les signatures et d’attribuer la garde des réserves, que se disputent <A> et <B>. Vous soupçonnez que la charge a été vendue. Faites-les débattre en public, et demandez à voir leurs papiers : si les deux sont indignes, elle vous revient.',
      'Vous avez aidé <extra> à vider la moitié des réserves avant son départ. Le prochain titulaire fera l’inventaire, et remontera jusqu’à vous. Entre <A> et <B>, faites gagner la personne qui vous promettra de ne pas compter.',
      'Vous savez faire signer n’importe quoi à n’importe qui. Vous avez vendu votre aide à <A> pour obtenir la garde des réserves, puis à <B> pour la même chose. Faites monter les enchères, et évitez de vous trouver avec les deux à la fois.',
    ],
    steps: [
      'Les deux candidatures se déclarent, et la chasse aux signatures commence.',
      'Un débat public oppose les candidats ; les deux promesses sont identiques au mot près.',
      'On compte les signatures, puis on ouvre les réserves.',
    ],
    outcomes: [
      'Le vainqueur hérite du trou dans les réserves, et doit trouver un responsable.',
      '<A> et <B> comparent leurs papiers, s’allient et partagent la charge.',
      'L’achat de la charge est révélé, et elle va à un tiers.',
    ],
    props: 'Deux promesses identiques, deux feuilles de signatures.',
  },
  {
    titles: ['Le vrai et le faux', 'Deux fois <theItem>', 'Enchères dans <hall>'],
    styles: ['MYSTERIOUS'],
    truth:
      '<A> met aux enchères <item>, sans savoir que c’est une copie. <B> a fait l’échange, et doit racheter le faux avant qu’on l’examine.[[ <C> l’a fabriqué.]][[ <D> le veut à tout prix.]][[ <E> doit l’expertiser.]]',
    parts: [
      'Il ne vous reste de votre famille qu’un objet, <item>, et vous le vendrez aujourd’hui aux enchères : il vous faut <sum>. Trouvez des acheteurs. <B>, qui vous l’a gardé tout un hiver, insiste pour l’acheter sans expertise.',
      '<A> vous avait confié <item>, et vous lui avez rendu une copie. Voilà qu’{il@A} la met aux enchères. L’original est dans votre bagage. Remportez la vente, ou refaites l’échange sans qu’on vous voie.',
      'Vous avez copié <item> pour <B>, qui ne vous a jamais payé{e}. Votre marque est cachée dessous, et <A> va le vendre pour vrai. Faites-vous régler, ou faites connaître votre talent.',
      '<theItem> que vend <A> a été pris autrefois à votre famille, et porte une éraflure que vous seul{e} connaissez. Demandez à le voir, et trouvez de quoi enchérir contre <B>.',
      '<A> vous demande d’authentifier <item>, et <B> vous offre déjà un cadeau pour le faire vite. C’est un faux, vous l’avez vu tout de suite. Reste à savoir à qui le dire.',
    ],
    steps: [
      'L’objet est exposé, et chacun peut le manipuler.',
      '<B> tente un emprunt ou un échange.',
      'Les enchères ont lieu en public, puis l’expertise.',
    ],
    outcomes: [
      '<B> se ruine pour racheter son propre faux.',
      'La copie est découverte, et <A> passe pour un escroc.',
      'L’original revient à sa place, et une seule personne sait pourquoi.',
    ],
    props: '<item> et sa copie, marquée dessous.',
  },
  {
    titles: ['Les remèdes détournés', 'Une seule dose', 'La caisse qui manque'],
    styles: ['DRAMATIC', 'INTIMATE'],
    truth:
      '<A> a détourné une caisse de remèdes pour soigner des malades cachés. <B> enquête, car sa mère en a besoin. Il reste une dose, dans <nook>.[[ <C> a falsifié l’inventaire.]][[ <D> vend de fausses doses.]][[ <E> saurait en refaire.]]',
    parts: [
      'Vous avez pris une caisse de remèdes pour une famille qui cache sa fièvre, de peur d’être chassée. Il reste une dose, dans <nook>, et un enfant à soigner. <B> enquête sur le vol, et vous a demandé votre aide.',
      'Une caisse de remèdes a disparu, et votre mère ne passera pas la semaine sans une dose. Vous avez juré de faire punir le voleur. <A>, qui connaît tout le monde, a promis de vous aider, mais ses pistes ne mènent nulle part.',
      'Vous avez corrigé l’inventaire des remèdes pour couvrir <A>, sans demander pourquoi. <B> veut le consulter. Vous ne paierez pas pour quelqu’un d’autre sans une très bonne raison.',
      'Depuis que les remèdes manquent, vous vendez de l’eau colorée. <B> vous en offre <sum>, pour sa mère. Vous n’aviez jamais pensé que cela irait jusque-là ; et <A> sait que vos fioles sont fausses.',
      'Avec une vraie dose pour modèle, vous sauriez refaire le remède qui manque, mais elle serait détruite, et vous pouvez échouer. <A> et <B> en cherchent ou en cachent : convainquez-les de courir le risque.',
    ],
    steps: [
      '<B> réclame l’inventaire.',
      'Un figurant annonce que les deux malades vont plus mal.',
      'La dernière dose est posée sur la table.',
    ],
    outcomes: [
      'La dose est partagée, et l’équipe tire au sort qui guérit.',
      '<A> cède la dose, et <B> tait le vol.',
      'Un camp fournit d’autres remèdes, et se fait deux obligés.',
    ],
    props: 'Une fiole, un inventaire raturé.',
  },
];
