import type { MainPlot } from './plot.js';

/** Main intrigues that need nobody from outside the cast, and fit beside any other. */
export const ANY_STORY_PLOTS: MainPlot[] = [
  {
    titles: ['Le Carnet', 'Les Pages arrachées', 'Tout est noté'],
    styles: ['MYSTERIOUS', 'INTIMATE'],
    truth:
      '**La vérité.** <A> note dans un carnet tout ce qu’{il@A} entend dire des autres, pour se protéger. <B> l’a trouvé, y a lu son propre nom, et en fait circuler les pages une à une pour que la sienne passe inaperçue. Le reste est caché dans <cache>. Une page sur deux est fausse : ce ne sont que des on-dit.[[ <C> a reçu la première.]][[ <D> en est le sujet.]][[ <E> a reconnu l’écriture.]][[ <F> veut le carnet entier.]]',
    parts: [
      'Vous notez dans un carnet tout ce que vous entendez dire des autres, vrai ou faux : cela vous rassure. Il a disparu, et ses pages commencent à circuler. Retrouvez-le avant qu’on ne reconnaisse votre écriture. <B> se tenait près de vos affaires, et ne vous regarde plus en face.',
      'Vous avez ramassé un carnet tombé des affaires d’une personne dont vous ne vous méfiiez pas : <A>. Tout le monde y a sa page, et la vôtre touche juste. Vous l’avez caché dans <cache>, et vous semez les pages des autres : si tous sont soupçonnés, personne ne le sera. Découvrez qui lui a parlé de vous.',
      'On a glissé dans vos affaires une page de carnet, qui accuse une personne présente d’avoir trahi une confidence. Il doit y en avoir une sur vous. Remontez à la source : <B> vous a demandé, l’air de rien, si vous aviez trouvé quelque chose.',
      'Une page de carnet raconte que vous avez trahi une confidence. C’est faux, et <C> l’a entre les mains. Demandez à la lire, trouvez qui l’a écrite, et exigez un démenti public.',
      'Vous avez entrevu l’une des pages qui circulent, et reconnu l’écriture : c’est <A> qui tient ce carnet. Son affolement prouve que quelqu’un d’autre les distribue. Proposez votre aide, contre le droit de lire la vôtre.',
      'Un carnet où tout le monde a sa page : avec cela, on ne vous refuserait plus rien. Rassemblez les feuilles qui circulent, et trouvez le reste. Vous avez vu <B> s’attarder dans <cache>.',
    ],
    steps: [
      'Une première page circule, et chacun se demande ce que dit la sienne.',
      'D’autres suivent. On remarque qu’aucune ne concerne <A> ni <B>.',
      'Il faut décider du sort du carnet : le lire devant tous, rendre à chacun sa page, ou le détruire.',
    ],
    outcomes: [
      'Chacun reprend sa page sans lire celle des autres : <A> et <B> s’expliquent.',
      'Le carnet est lu devant tous, et chacun doit démêler le vrai du faux.',
      'Quelqu’un le garde pour soi, et repart avec un pouvoir sur tous les autres.',
    ],
    props:
      'Un carnet, avec une page par personnage : une allusion à l’un de ses secrets, ou une rumeur fausse.',
    scenes: [
      [
        'La page affichée',
        'Une page de carnet apparaît dans <hall>, bien en vue. Le nom en est déchiré, si bien que trois personnes peuvent s’y reconnaître. Faites-la lire à voix haute devant <A>.',
      ],
      [
        'La dictée',
        'Soufflez à un joueur de faire écrire la même phrase à tout le monde, pour comparer avec les pages. <A> doit trouver une excuse, et <B> décider de l’aider ou non.',
      ],
    ],
    twist: [
      'La dernière page',
      'Si tous s’acharnent sur <A>, on trouve la dernière page du carnet : {il@A} y a noté, pour chacun, une raison de l’estimer.',
    ],
  },
  {
    titles: ['L’Accord secret', 'Deux signatures', 'Dans le dos des autres'],
    styles: ['DRAMATIC', 'EPIC'],
    truth:
      '**La vérité.** <A> et <B> viennent de signer un accord : se soutenir quoi qu’il arrive, fût-ce contre leurs proches. Chacun devait en garder une moitié. <B> a égaré la sienne dans <nook>, et n’ose pas le dire ; <A> a déjà commencé à tenir parole, et le paie cher.[[ <C> a ramassé la moitié perdue.]][[ <D> a servi de témoin.]][[ <E> comptait sur <A>.]][[ <F> offre mieux à <B>.]]',
    parts: [
      'Vous venez de signer un accord secret avec <B> : vous soutenir en tout, fût-ce contre vos proches. Vous gardez la moitié de la feuille qui porte son nom ; l’autre porte le vôtre. Prenez son parti en public au moins une fois, puis réclamez la pareille. Depuis peu, {il@B} vous évite : demandez à voir sa moitié.',
      'Vous avez promis par écrit à <A> votre soutien en tout, contre le sien. Or vous avez égaré dans <nook> la moitié de feuille qui porte sa signature. Retrouvez-la avant qu’{il@A} ne l’apprenne. Si l’accord éclate au grand jour, il faudra l’assumer, ou jurer qu’il n’existe pas.',
      'Vous avez ramassé dans <nook> une demi-feuille : « … nous soutenir en tout, fût-ce contre les nôtres. » Elle porte une seule signature : <A>. Découvrez qui a signé l’autre moitié, puis voyez à qui cette nouvelle sera le plus utile.',
      'Vous avez servi de témoin à un accord secret entre <A> et <B>, et juré de vous taire tant que les deux le respecteraient. Mettez-les à l’épreuve. À la première entorse, vous serez libre de parler.',
      'Vous comptiez sur l’appui qu’avait laissé espérer <A>, qui se dérobe soudain. Quelqu’un lui a offert mieux. Trouvez qui, et demandez-lui de choisir devant témoins.',
      'Il vous faut un appui, et vous avez choisi <B>, qui répond n’être « plus libre ». Découvrez ce qui l’engage, et faites-lui une offre qui vaille un parjure.',
    ],
    steps: [
      '<A> prend le parti d’une personne qu’on ne lui savait pas si proche : <B>.',
      'On parle d’une demi-feuille signée, et chacun cherche l’autre moitié.',
      'Les deux signataires doivent assumer leur accord, le renier, ou l’ouvrir à d’autres.',
    ],
    outcomes: [
      'L’accord est assumé : <A> et <B> y perdent des amis, et y gagnent un allié sûr.',
      '<B> le renie, et <A> reste seul{e@A} avec sa signature.',
      'D’autres le signent à leur tour, et le complot devient une alliance.',
    ],
    props: 'Un accord déchiré en deux, avec une signature sur chaque moitié.',
    scenes: [
      [
        'Pour ou contre',
        'Dans <hall>, faites trancher à main levée une petite question qui divise, et où <B> a un intérêt. Tout le monde doit voir de quel côté se range <A>.',
      ],
      [
        'La demi-feuille',
        'Le texte de l’accord est répété dans <hall>, sans les noms. Chaque camp est invité à jurer qu’aucun des siens ne l’a signé. Faites parler <B> en dernier.',
      ],
    ],
    twist: [
      'La clause au dos',
      'Si l’accord est renié trop vite, on remarque une ligne au dos de la feuille : qui le rompt doit révéler à l’autre son plus grand secret.',
    ],
  },
];
