import type { SidePlot } from './plot.js';

/** Things to find, carry and build, which get the players walking. */
export const ERRAND_PLOTS: SidePlot[] = [
  {
    titles: ['Le colis fragile', 'À remettre en main propre', 'Trois cachets avant la nuit'],
    styles: ['EPIC', 'MYSTERIOUS'],
    truth:
      '<A> doit faire viser un colis en trois lieux sans jamais le poser. <B> a ordre de l’en empêcher. C’est une épreuve d’embauche montée par <extra> : le colis contient deux contrats.[[ <C> détient un des cachets.]][[ <D> note les candidats.]][[ <E> croit le colis à son nom.]]',
    parts: [
      '<extra> vous prendra à son service si vous faites viser ce colis dans <gate>, dans <hall> puis dans <nook>, sans l’ouvrir ni jamais le poser. Vous avez le droit de le confier. Trouvez des bras sûrs ; <B> offre les siens avec insistance.',
      '<extra> vous a promis une place si vous amenez <A> à poser ou à ouvrir son colis, par la ruse seulement. Vous en avez grand besoin. En discutant, vous avez compris qu’on lui a promis la même : gagnez quand même, ou jouez franc jeu.',
      'Vous détenez le dernier cachet qu’il faut à <A> pour son colis, et personne ne vous demande jamais rien. Profitez-en : exigez d’abord qu’on vous rapporte une plume, un caillou blanc et un compliment sincère.',
      'Vous observez <A> et <B> pour le compte de <extra>, qui n’engagera que des gens capables de s’entraider. Tendez-leur deux pièges, notez tout, et rendez votre verdict à l’ouverture du colis.',
      'Vous attendez depuis des mois un colis tout pareil à celui que promène <A>, et l’étiquette a bavé. Réclamez-le, témoins à l’appui. <B> vous y encourage beaucoup.',
    ],
    steps: [
      'Le colis est remis à <A>, et reçoit son premier cachet.',
      'Un figurant exige une signature qui demande les deux mains.',
      'Le colis est ouvert dans <nook>.',
    ],
    outcomes: [
      '<A> et <B> arrivent ensemble, et signent les deux contrats.',
      '<B> l’emporte, et découvre qu’il y avait de la place pour deux.',
      'Le colis finit chez un tiers, qui obtient l’emploi.',
    ],
    props: 'Un colis encombrant mais léger, deux contrats, trois tampons confiés à des figurants.',
  },
  {
    titles: ['La cloche muette', 'Trois pièces manquantes', 'Sonner l’alarme'],
    styles: ['EPIC'],
    truth:
      '<A> doit remonter la cloche d’alarme, dont le battant, la corde et la cheville ont disparu. <B> les a dispersés, parce que ce son lui rappelle la nuit où {il@B} a sonné trop tard.[[ <C> se sert de la corde.]][[ <D> a trouvé le battant.]][[ <E> veut vendre une cloche neuve.]]',
    parts: [
      'Vous répondez de la cloche d’alarme, qu’on essaie aujourd’hui, et il lui manque son battant, sa corde et sa cheville. Fouillez les lieux, et trouvez trois paires de bras pour la remonter. <B>, qui en avait la charge avant vous, est seul{e@B} à connaître le montage.',
      'Une nuit, vous avez sonné l’alarme trop tard, et vous ne supportez plus ce son. Vous avez caché le battant dans <nook>, la corde dans <gate>, et gardé la cheville. <A> va payer pour vous. Aidez aux recherches, assez mal, tant que personne ne vous aura demandé ce qui ne va pas.',
      'Vous avez trouvé une belle corde dans <gate>, et elle tient maintenant tout votre bagage. <A> la cherche pour sa cloche. Ne la rendez que contre un autre lien, et demandez-vous pourquoi <B> l’avait déposée là.',
      'Vous avez ramassé un lourd morceau de métal, et raconté partout qu’il était tombé du ciel. On vous en offre déjà <sum>. À entendre <A>, c’est un battant de cloche. Rendez-le sans perdre la face.',
      'Vous avez une cloche neuve à vendre, et celle que répare <A> vous fait du tort : trouvez une des pièces avant tout le monde. Vous savez aussi que l’ancienne corde était pourrie, la nuit où <B> a tant tardé ; vous l’aviez fournie.',
    ],
    steps: [
      'L’essai de la cloche est annoncé, et la battue commence.',
      'Deux pièces sont retrouvées ; la cheville manque toujours.',
      'On remonte la cloche, et quelqu’un doit tirer la corde.',
    ],
    outcomes: [
      '<B> rend la cheville, et sonne de sa main.',
      '<A> bricole une alarme de casseroles, qui fait l’affaire.',
      'La cloche reste muette, et <A> perd sa charge.',
    ],
    props: 'Une cloche démontable, son battant, sa corde, sa cheville.',
  },
  {
    titles: ['Le grand défi', 'Trois épreuves', 'Le ruban du champion'],
    styles: ['EPIC', 'INTIMATE'],
    truth:
      '<A> remet en jeu son titre, et rêve de perdre pour avoir la paix. <B> relève le défi par obligation, et compte perdre aussi, contre de l’argent.[[ <C> a truqué les paris.]][[ <D> arbitre.]][[ <E> voudrait concourir pour de bon.]]',
    parts: [
      'Vous gagnez depuis six ans le défi des trois épreuves : lancer d’anneaux, course à la cuillère, devinettes. Vous n’en pouvez plus d’être défié{e} à chaque repas. Recrutez deux équipiers, les pires possible, et perdez contre <B> sans que cela se voie.',
      'Vous affrontez <A> aux anneaux, à la course à la cuillère et aux devinettes. Un billet vous promet <sum> si vous perdez, ce qui semblait facile ; mais à l’entraînement, {il@A} rate tout. Recrutez deux équipiers, et soyez pire.',
      'Vous avez tout misé sur <A>, et promis par billet <sum> à <B> pour perdre. Vous ne pourrez payer qu’avec vos gains. Prenez d’autres paris, et remontez le moral de votre favori{|te|·te@A}, qui vous inquiète.',
      'Vous arbitrez le défi entre <A> et <B>, et vous flairez la triche sans comprendre à qui elle profite. Tracez le parcours, inspectez le matériel, et faites rejouer toute épreuve suspecte.',
      'Vous vous entraînez en cachette depuis un an, et personne ne pense jamais à vous. Faites-vous prendre dans l’équipe que forme <A> ou dans celle que forme <B>, et donnez tout.',
    ],
    steps: [
      'Les équipes sont présentées, et les paris ouverts.',
      'Les deux premières épreuves sont d’une maladresse suspecte.',
      'La dernière se joue devant tout le monde.',
    ],
    outcomes: [
      '<A> et <B> s’avouent tout, et jouent enfin pour le plaisir.',
      '<A> gagne malgré tous ses efforts, pour la septième fois.',
      'Le ruban revient à un équipier que personne n’attendait.',
    ],
    props: 'Des anneaux et un piquet, deux cuillères, deux balles, six devinettes, un ruban.',
  },
  {
    titles: ['La cueillette', 'Trois herbes pour une tisane', 'Le carnet de l’herboriste'],
    styles: ['INTIMATE', 'EPIC'],
    truth:
      '<A> réunit trois plantes pour rendre la voix à son maître, d’après un carnet taché. <B> sait que la troisième est mal copiée, puisque l’erreur est de sa main.[[ <C> a cueilli toute la menthe.]][[ <D> servira de goûteur.]][[ <E> préfère que le maître se taise.]]',
    parts: [
      'Votre vieux maître a perdu la voix, et doit témoigner demain. Son carnet prescrit de la menthe, qu’on trouve dans <gate>, du thym, dans <nook>, et une fleur rouge. Rapportez les trois, et faites infuser devant témoin. <B> a étudié avec lui avant vous : demandez-lui conseil.',
      'C’est vous qui avez recopié le carnet dont se sert <A>, et vous avez écrit « fleur rouge » pour « fleur jaune ». La rouge donne le hoquet pendant trois jours. On vous croit infaillible : trouvez la jaune, et faites l’échange en cachette.',
      'Vous avez cueilli presque toute la menthe des environs pour vous parfumer, et <A> en cherche partout. Cédez-en contre un service : faire porter trois messages à trois personnes qui vous intimident.',
      'Vous avez accepté de goûter la tisane que prépare <A>, contre une pièce. Puis vous avez vu <B> pâlir en lisant la recette. Sachez pourquoi avant de boire, ou trouvez un remplaçant.',
      'Le vieux maître que soigne <A> doit témoigner demain qu’il vous a vu{e} piétiner ses semis. Son extinction de voix vous arrange. Déplacez les plantes, donnez de faux conseils, ou allez vous excuser.',
    ],
    steps: [
      '<A> part en cueillette avec qui veut bien.',
      'Deux fleurs sont rapportées, une rouge et une jaune.',
      'La tisane est préparée, et quelqu’un doit la goûter.',
    ],
    outcomes: [
      '<B> reconnaît son erreur, et le carnet est corrigé.',
      'L’échange réussit, mais le carnet trompera quelqu’un d’autre.',
      'Le goûteur a le hoquet jusqu’à la fin, et tout est à refaire.',
    ],
    props: 'Des plantes en papier à cacher, un carnet, une théière (on fait semblant de boire).',
  },
  {
    titles: ['La bannière', 'Nos couleurs', 'Cinq morceaux d’étoffe'],
    styles: ['EPIC', 'DRAMATIC'],
    truth:
      '<A> doit hisser la vieille bannière, et la trouve découpée. <B> en a fait des couvertures pour cinq familles, un hiver de grand froid.[[ <C> en porte un morceau.]][[ <D> crie au sacrilège.]][[ <E> sait coudre, et a ses conditions.]]',
    parts: [
      'L’honneur de hisser la vieille bannière vous revient enfin, et le coffre ne contient plus que la hampe. Vous avez aperçu un bout de son étoffe dans <gate>. Retrouvez les cinq morceaux, et faites-les assembler. <B> avait la clé du coffre.',
      'Un hiver de grand froid, vous avez coupé la vieille bannière en cinq pour couvrir des enfants. Vous ne regrettez rien, mais vous risquez <penalty>. Vous savez où sont les morceaux : guidez <A> sans vous trahir, et offrez quelque chose en échange de chacun.',
      'Vous portez sous vos habits un carré d’étoffe brodée, dans lequel <B> a enveloppé votre petite sœur un soir de gel. <A> le réclame. Ne le rendez que contre la promesse que personne ne sera puni.',
      'Votre grand-père a porté la vieille bannière, et quelqu’un l’a mise en pièces. Trouvez les morceaux avant <A>, faites parler ceux qui les détiennent, et exigez un châtiment. Vous n’avez jamais demandé comment votre neveu avait passé le grand hiver.',
      'Personne d’autre que vous ne saurait recoudre la bannière que rassemble <A>. Votre prix : y ajouter un emblème pour ceux qu’on n’honore jamais. Consultez cinq personnes pour le dessiner.',
    ],
    steps: [
      'Le coffre est ouvert, et la quête des morceaux commence.',
      'Chaque détenteur raconte d’où lui vient le sien.',
      'La bannière est portée en cortège, puis déployée dans <hall>.',
    ],
    outcomes: [
      'Elle est hissée, coutures apparentes, et <B> tient la corde.',
      'Elle est hissée, et <B> passe en jugement.',
      '<A> laisse les morceaux aux familles, et lève la hampe nue.',
    ],
    props: 'Une bannière en cinq morceaux, cachés ou confiés à des figurants ; une hampe, des pinces.',
  },
];
