import type { SidePlot } from './plot.js';

/** Vanity and misunderstandings. */
export const COMEDY_PLOTS: SidePlot[] = [
  {
    titles: ['L’inspection', 'Un visiteur de marque', 'Incognito'],
    styles: ['MYSTERIOUS', 'INTIMATE'],
    truth:
      'Un billet annonce une inspection secrète. <A>, dont les comptes sont en désordre, croit qu’elle est menée par <B>, qui n’y est pour rien.[[ <C> a écrit le billet, pour rire.]][[ <D> mène la véritable inspection.]][[ <E> a une plainte à déposer.]]',
    parts: [
      'Un billet vous avertit qu’on vient examiner vos comptes incognito, et il y manque trois mois, mangés par l’humidité. Vous avez vu <B> prendre des notes : inutile de chercher plus loin. Comblez cette personne d’attentions, et obtenez un rapport favorable sans jamais prononcer le mot.',
      'Depuis que vous avez noté devant {lui@A} une recette de soupe, <A> vous cède son siège et rit de toutes vos plaisanteries. On vous prend pour quelqu’un d’autre, et personne ne vous avait jamais si bien traité{e}. Découvrez pour qui, et voyez jusqu’où cela peut aller.',
      'Pour rire, vous avez annoncé à <A> une inspection imaginaire, et voilà qu’{il@A} fait des courbettes à <B>. Le faux billet est écrit au dos d’une facture à votre nom. Reprenez-le avant qu’on le retourne.',
      'Vous inspectez en secret les comptes que tient <A>, et tous les égards vont à <B>. C’est commode, et un peu vexant. Recueillez trois avis sur sa probité, puis montrez votre mandat au meilleur moment.',
      '<A> vous doit <sum> depuis un an, et l’on murmure qu’une inspection est en cours. Portez votre plainte à <B>, et ne repartez pas sans une décision signée.',
    ],
    steps: [
      '<A> offre à <B> une visite commentée des lieux.',
      'Des figurants viennent présenter leurs doléances à <B>.',
      'On réclame la lecture publique du rapport.',
    ],
    outcomes: [
      '<B> avoue, et aide <A> à refaire ses comptes.',
      '<B> rend un rapport si sensé qu’on lui confie la charge pour de bon.',
      'La méprise éclate, et <A> présente la note de toutes ses attentions.',
    ],
    props: 'Un billet écrit au dos d’une facture, un registre taché, un mandat d’inspection.',
  },
  {
    titles: ['La recette de l’aïeule', 'Le concours de gâteaux', 'L’ingrédient secret'],
    styles: ['INTIMATE'],
    truth:
      '<A> et <B> présentent au concours le même gâteau, et s’accusent de vol. Leurs grands-mères l’avaient inventé ensemble, puis déchiré la recette un jour de brouille : il manque un ingrédient de chaque côté.[[ <C> juge, et n’a plus de goût.]][[ <D> a mangé une des deux pièces.]][[ <E> a connu l’original.]]',
    parts: [
      'Votre gâteau de famille doit gagner le concours, et <B> ose présenter le même. Votre recette, déchirée en bas, s’arrête à « et surtout, ne pas oublier ». Prouvez le vol, et trouvez trois gourmands pour soutenir votre cause.',
      '<A> vous accuse d’avoir copié son gâteau, qui vous vient pourtant de votre grand-mère. Votre recette, déchirée en haut, commence par « le miel », et n’a jamais été tout à fait bonne. Arrangez-vous pour lire la sienne sans montrer la vôtre.',
      'Vous devez départager les gâteaux que présentent <A> et <B>, et un rhume vous a ôté le goût il y a deux ans. Votre réputation de fin palais y a survécu. Faites goûter quelqu’un à votre place, sans lui dire pourquoi.',
      'Vous aviez faim, et vous avez mangé la moitié du gâteau préparé par <A>, qui va sûrement accuser <B>. Maquillez les dégâts, ou dénoncez-vous avant la dégustation.',
      'Enfant, vous avez goûté un gâteau inoubliable, que deux amies faisaient à quatre mains. <A> et <B> leur ressemblent beaucoup. Vous donneriez <sum> pour en remanger : mettez-les au même fourneau.',
    ],
    steps: [
      'Les deux gâteaux sont dévoilés, et l’on crie au plagiat.',
      'Chaque camp recrute ses goûteurs.',
      'Le jury exige de voir les deux recettes.',
    ],
    outcomes: [
      'Les deux moitiés sont réunies, et le prix est partagé.',
      '<A> l’emporte, et la brouille repart pour une génération.',
      'Le prix va aux biscuits d’un figurant, ce qui réconcilie les perdants.',
    ],
    props: 'Une recette déchirée en deux, deux gâteaux (vérifiez les allergies), un ruban.',
  },
  {
    titles: ['La place d’honneur', 'Question de préséance', 'Un fauteuil dans <hall>'],
    styles: ['EPIC', 'DRAMATIC'],
    truth:
      '<A> et <B> revendiquent le même fauteuil d’honneur. <B> n’en veut pas, mais a juré à son père de ne jamais céder. À l’origine, c’était le siège de qui payait le repas.[[ <C> l’a promis aux deux.]][[ <D> a trouvé la règle.]][[ <E> en a cassé un pied.]]',
    parts: [
      'Le fauteuil d’honneur revient à votre famille depuis toujours, et <B> prétend s’y asseoir. C’est tout ce qui reste de votre grandeur. Réunissez cinq signatures en votre faveur, et ne passez aucune porte après cette personne.',
      'Vous avez juré à votre père de ne jamais laisser le fauteuil d’honneur à <A>. Or il est dur, en plein courant d’air, et une vieille note de banquet est clouée dessous. Trouvez le moyen de perdre sans avoir cédé.',
      'On vous a confié le plan de table, et vous avez promis le même fauteuil à <A> et à <B>, en acceptant un cadeau de chaque côté. Inventez une seconde place d’honneur, et faites-la passer pour la meilleure.',
      'Vous avez retrouvé la règle du fauteuil que se disputent <A> et <B> : qui s’y assied paie le repas de tous, arriérés compris, soit <sum>. Vendez ce renseignement, ou savourez le spectacle.',
      'Vous avez fendu un pied du fauteuil d’honneur en montant dessus. Si <A> ou <B> s’y installe, ce sera la chute, puis l’enquête. Faites durer leur querelle le temps de trouver de quoi le réparer.',
    ],
    steps: [
      '<A> et <B> posent en même temps leur manteau sur le fauteuil.',
      'Chaque parti plaide, ancêtres à l’appui.',
      'Quelqu’un s’assied enfin, et l’on apporte la note.',
    ],
    outcomes: [
      '<A> triomphe, et doit régaler tout le monde.',
      'Chaque parti insiste désormais pour céder la place à l’autre.',
      'On y installe la personne la plus humble, et l’on se cotise.',
    ],
    props: 'Un siège décoré (et solide : toute chute est mimée), une note de banquet, une vieille règle.',
  },
  {
    titles: ['Le fantôme', 'Des bruits dans <nook>', 'La plainte de minuit'],
    styles: ['MYSTERIOUS'],
    truth:
      '<A> a promis de chasser le fantôme qui gémit dans <nook>. C’est la voix d’une personne trop timide pour chanter en public : <B>.[[ <C> vend des amulettes.]][[ <D> croit entendre un aïeul.]][[ <E> profite des lieux désertés.]]',
    parts: [
      'Vous avez juré en public de chasser le fantôme qui gémit dans <nook>, et vous en mourez de peur. Relevez les heures où on l’entend, et recrutez une escorte. <B>, qui n’est jamais là quand il se manifeste, doit avoir un truc.',
      'Vous répétez en cachette, dans <nook>, la chanson que vous rêvez de chanter devant tous. Vous venez de comprendre que le fantôme dont on parle, c’est votre voix. <A> prépare une battue : récupérez les paroles que vous avez laissées là-bas.',
      'Depuis qu’un fantôme gémit, vos amulettes se vendent très bien. <A> veut le chasser, ce qui serait la ruine. Entretenez la légende, et sachez pourquoi <B> refuse de vous en acheter.',
      'Dans la plainte du fantôme, vous avez reconnu la berceuse de votre grand-père : il a sûrement un message pour vous. Empêchez <A> de le chasser. Curieusement, <B> fredonnait le même air ce matin.',
      'Plus personne n’ose aller dans <nook>, et vous y cachez vos provisions. Vous y avez trouvé des paroles de chanson, dont l’écriture désigne <B>. Déménagez tout avant la battue que mène <A>.',
    ],
    steps: [
      'La plainte retentit, et chacun y va de son témoignage.',
      'On trouve sur place un couplet, qui passe pour une prophétie.',
      '<A> mène la battue, lanterne en main.',
    ],
    outcomes: [
      '<B> chante à visage découvert, et l’on reprend le refrain.',
      '<A> garde le secret, et met en scène une victoire éclatante.',
      'Le fantôme court toujours, et devient la fierté des lieux.',
    ],
    props: 'Un couplet manuscrit, une lanterne, des amulettes de ficelle.',
  },
  {
    titles: ['Le cadeau qui revient', 'Plaisir d’offrir', 'Une horreur de famille'],
    styles: ['INTIMATE', 'MYSTERIOUS'],
    truth:
      '<A> a offert à <B> une statuette hideuse de sa fabrication, avec <sum> à l’intérieur pour l’aider sans l’humilier. <B> s’en est défait{e@B}.[[ <C> l’a reçue, et repassée.]][[ <D> la détient, et l’adore.]][[ <E> la prend pour une antiquité.]]',
    parts: [
      'Pour secourir <B> sans blesser sa fierté, vous lui avez offert une statuette de votre main, avec <sum> dans le socle. Pas un merci, et ses dettes courent toujours. Demandez à revoir votre œuvre, et insistez.',
      '<A> vous a offert une statuette si laide que vous l’avez donnée le soir même[[ à <C>]]. Vous avez assez de soucis avec vos dettes. Or {il@A} veut la revoir : retrouvez-la, ou fabriquez-en une autre.',
      '<B> vous a fait cadeau d’une statuette affreuse, en jurant l’avoir choisie pour vous. Vous l’avez repassée[[ à <D>]] avec le même serment. Elle faisait un drôle de bruit quand on la secouait. Reprenez-la sans vous trahir.',
      '<C> vous a offert une statuette, et c’est le premier cadeau qu’on vous fait depuis dix ans. Vous la trouvez superbe. Montrez-la à tout le monde, et ne la cédez que contre une vraie marque d’amitié.',
      'Vous avez aperçu chez <D> une idole très ancienne, votre œil ne vous trompe jamais. Achetez-la, et faites-la admirer à <A>, qui se pique de sculpture.',
    ],
    steps: [
      '<A> demande des nouvelles de son cadeau.',
      'La statuette reparaît entre d’autres mains, avec peut-être une copie.',
      'Le socle s’ouvre devant témoins.',
    ],
    outcomes: [
      '<B> retrouve la statuette, comprend tout, et accepte l’aide.',
      'Tous ceux qui l’ont possédée réclament leur part.',
      '<A> apprend ce qu’on pense de son art, et choisit d’en rire ou non.',
    ],
    props: 'Une statuette très laide au socle creux, de la pâte à modeler.',
  },
];
