import type { SidePlot } from './plot.js';

/** Small cases, solved from clues that can be handled. */
export const INQUIRY_PLOTS: SidePlot[] = [
  {
    titles: ['Le corbeau bienveillant', 'Signé : un ami', 'Les billets bleus'],
    styles: ['MYSTERIOUS', 'INTIMATE'],
    truth:
      '<A> cherche l’auteur de billets anonymes qui annoncent des accidents. C’est <B>, qui repère les dangers et que personne n’écoute à visage découvert.[[ <C> a bâclé les réparations.]][[ <D> vend le papier bleu.]][[ <E> a écrit un faux billet.]]',
    parts: [
      'Trois billets bleus ont annoncé trois accidents, qui ont tous eu lieu. Le quatrième dit : « La poutre cédera ce soir. » Arrêtez ce saboteur. Il écrit « dangé » pour « danger » : faites écrire ce mot à vos suspects. <B> était sur les lieux chaque fois.',
      'Vous voyez tout ce qui menace de casser, mais on vous rit au nez ; vous prévenez donc par des billets bleus, sans signer. Vous avez toujours écrit « dangé » ainsi. <A> croit à un saboteur, et le cherche. Faites étayer la poutre dans <hall> avant ce soir.',
      'On vous a versé <sum> pour des réparations que vous n’avez pas faites. Tant qu’on croit à un saboteur, vous ne risquez rien. Aidez <A> à en trouver un : <B>, qui vous avait fait des remarques, conviendrait.',
      'Vous n’avez cédé de papier bleu qu’à deux personnes, dont <B>, et voilà qu’il sert à des menaces. <A> va vous interroger. Vous le teniez d’un lot volé : parlez d’abord à vos clients.',
      'Vous avez imité les billets bleus, une seule fois et sans faute d’orthographe, pour effrayer un voisin bruyant. <A> a le vôtre dans son dossier, et vous mettra tout sur le dos. Subtilisez-le.',
    ],
    steps: [
      'Le quatrième billet est trouvé, cloué à une porte.',
      '<A> organise une dictée.',
      'Un craquement se fait entendre dans <hall>.',
    ],
    outcomes: [
      '<B> se dévoile, et se voit confier l’entretien des lieux.',
      '<B> est arrêté{e@B}, et la poutre lui donne raison.',
      'La poutre est étayée à temps, et l’auteur reste inconnu.',
    ],
    props: 'Cinq billets bleus, dont quatre portent la même faute ; une fissure dessinée à la craie.',
  },
  {
    titles: ['La chambre close', 'Un vol sans voleur', 'Le coffret vide'],
    styles: ['MYSTERIOUS'],
    truth:
      '<A> gardait un coffret scellé, trouvé vide à l’ouverture. Il l’a toujours été : <B> avait vendu <theItem> avant de le lui confier, et l’a lesté de sel, qui a fui.[[ <C> doit rembourser la perte.]][[ <D> a quitté sa garde.]][[ <E> a acheté l’objet.]]',
    parts: [
      '<B> vous a confié un coffret scellé contenant <item>. Vous ne l’avez pas quitté, le cachet est intact, et il est vide. Il vous a seulement paru plus léger de jour en jour, et votre table est couverte de grains blancs. Comprenez, ou vous devrez <sum>.',
      'Ruiné{e}, vous avez vendu <theItem> de votre famille, puis confié à <A> un coffret scellé, lesté de sel, pour sauver les apparences. Il ne devait jamais être ouvert. On crie au vol, et vous avez dû crier aussi. Étouffez l’affaire ; le sachet de sel est encore dans votre poche.',
      'Vous avez garanti le coffret déposé par <B> chez <A>, et ce vol va vous coûter <sum>. Examinez-le sous toutes les faces, et posez à chacun la même question : qui a vu l’objet dedans, de ses yeux ?',
      '<A> vous payait pour veiller la nuit sur un coffret, et vous avez juré n’avoir pas bougé. En fait, vous avez dormi ailleurs une nuit. Vous vous croyez responsable du vol : trouvez le voleur avant qu’on vérifie.',
      'Vous avez acheté <item> il y a un mois, reçu daté à l’appui, à une personne voilée dont la voix rappelait <B>. On dit qu’il a été volé hier chez <A>. Prouvez votre bonne foi sans avoir à le rendre.',
    ],
    steps: [
      'Le coffret vide est exposé : un coin est percé.',
      '<A> reconstitue les faits devant témoins.',
      'Il faut désigner un coupable, ou payer.',
    ],
    outcomes: [
      '<A> démontre le tour, et choisit de le publier ou non.',
      '<B> avoue sa ruine, et trouve plus d’aide que de mépris.',
      '<A> paie pour un vol qui n’a pas eu lieu.',
    ],
    props: 'Un coffret percé au cachet de cire, du sel, un reçu daté.',
  },
  {
    titles: ['Le message chiffré', 'Trois lettres plus loin', 'Le code de <extra>'],
    styles: ['MYSTERIOUS', 'EPIC'],
    truth:
      '<A> intercepte des messages chiffrés et croit tenir un espion. <B> joue ainsi aux devinettes avec <extra>, à qui il lui est interdit de parler ; mais le dernier message est un appel à l’aide.[[ <C> sait déchiffrer.]][[ <D> fait le facteur.]][[ <E> a déjà annoncé l’arrestation.]]',
    parts: [
      'Vous avez saisi dans <nook> trois messages chiffrés, et vu <B> fouiller la cachette juste après. Vous tenez votre espion, et enfin votre heure de gloire. Déchiffrez-les avant d’accuser : tous commencent par le même mot de sept lettres.',
      'On vous a interdit de fréquenter <extra>, votre vieil ami ; vous échangez donc des devinettes chiffrées, en décalant l’alphabet de trois lettres. Ses trois derniers messages ont disparu, et il ne donne plus signe de vie. <A> rôdait près de la cachette : récupérez-les.',
      'Vous vous vantez de percer tous les codes, et <A> va vous prendre au mot. Vous ne connaissez qu’une méthode : parier que le premier mot est « bonjour ». Exigez la moitié de la gloire, et lisez tout avant de traduire.',
      'Contre une pièce, vous déposez dans <nook> les billets que <extra> destine à <B>. La dernière fois, il vous l’a passé sous une porte fermée à clé. Vous n’avez rien osé dire, et <A> parle de punir les complices.',
      'Sur la foi d’une confidence faite par <A>, vous avez promis en haut lieu l’arrestation d’un espion pour aujourd’hui, et touché la prime. Il vous en faut un. Pressez l’enquête, quoi que disent les messages.',
    ],
    steps: [
      'Des copies des messages circulent.',
      'Les deux premiers sont déchiffrés : des devinettes, où l’on cherche un sens caché.',
      'Le troisième dit : « Bonjour, on me tient enfermé, la clé est sous le banc. »',
    ],
    outcomes: [
      '<A> et <B> trouvent la clé, et envoient du secours.',
      '<B> livre le code pour sauver son ami, et en subit les conséquences.',
      'Les messages restent obscurs, et <B> est mis{e@B} sous surveillance.',
    ],
    props:
      'Trois messages commençant par « Bonjour », à l’alphabet décalé de trois lettres ; une clé sous un banc.',
  },
  {
    titles: ['Le portrait lacéré', 'Sous la peinture', 'Un visage de moins'],
    styles: ['MYSTERIOUS', 'DRAMATIC'],
    truth:
      '<A> cherche qui a entaillé le portrait de son aïeul, fondateur des lieux. <B> voulait en tirer une lettre cachée, qui prouve que le mérite revient à sa propre aïeule, et n’en a eu que la moitié.[[ <C> a l’autre.]][[ <D> a prêté la lame.]][[ <E> a peint ce portrait, qui est une copie.]]',
    parts: [
      'On a entaillé le portrait de votre aïeul, le fondateur, à qui vous devez votre rang et dont vous ferez l’éloge aujourd’hui. La coupure est nette, et un fil jaune est resté pris au cadre. Examinez les manches de chacun. <B> vous a proposé son aide bien vite.',
      'Votre aïeule a tout bâti ici, et un autre en a eu la gloire. Vous avez fendu le portrait de cet homme pour prendre l’aveu caché derrière, mais un bruit vous a fait fuir avec la moitié de la lettre, en accrochant votre ruban jaune. <A> enquête : ne l’y laissez pas seul{e@A}, et trouvez le reste.',
      'Sous le portrait abîmé, vous avez ramassé une demi-lettre : « … et je n’ai fait que signer à sa place. » <A> paierait pour la brûler. Trouvez qui a le début, et comparez les offres.',
      'Vous avez prêté votre canif à <B>, qui vous l’a rendu taché de peinture. Il porte vos initiales, et <A> veut inspecter toutes les lames. Obtenez une explication avant de décider si vous mentirez.',
      'Chargé{e} de restaurer le portrait du fondateur, vous l’avez gâché et repeint de mémoire, en remettant derrière une lettre que vous avez lue : il y avoue son imposture. Dissuadez <A> de faire examiner la toile.',
    ],
    steps: [
      'Le portrait est découvert, et <A> relève les indices.',
      'La fin de la lettre refait surface.',
      '<A> prononce l’éloge du fondateur.',
    ],
    outcomes: [
      '<A> lit la lettre entière, et l’on accroche un second portrait.',
      '<B> est puni{e@B} pour la toile, sans avoir pu parler.',
      'La lettre est brûlée, contre une réparation discrète.',
    ],
    props: 'Un portrait fendu, une lettre en deux morceaux, un ruban jaune effiloché, un canif factice.',
  },
  {
    titles: ['La coupe échangée', 'Quelques gouttes de trop', 'À qui était ce verre ?'],
    styles: ['MYSTERIOUS', 'DRAMATIC'],
    isMature: true,
    truth:
      '<A> a failli mourir d’une coupe droguée, et se cherche un ennemi. C’était celle où <B> avait versé son propre remède, pour un mal qu’{il@B} cache.[[ <C> a interverti les coupes.]][[ <D> fournit le remède.]][[ <E> avait proféré des menaces.]]',
    parts: [
      'Au dernier banquet, une coupe amère a failli vous tuer. Elle était ébréchée, et la vôtre ne l’était pas. Reconstituez le plan de table, et faites la liste de ceux à qui vous avez nui : elle est longue. <B>, à votre gauche, vous a veillé{e} toute la nuit.',
      'Votre cœur ne tient que par des gouttes qui tueraient un bien-portant, et vous perdriez votre place si cela se savait. Au banquet, <A> a bu votre coupe. {Il@A} cherche un assassin, et va en trouver un. Il vous faut reprendre une dose aujourd’hui, sans témoin.',
      'Au banquet, vous avez échangé deux coupes pour épargner à <B> celle qui était ébréchée. <A> l’a bue, et s’est effondré{e@A}. Vous en concluez qu’on visait l’autre : protégez <B> sans avouer votre geste.',
      'Vous vendez sans en avoir le droit des gouttes pour le cœur à <B>. Vous avez reconnu leurs effets sur <A>, qui montre à tous la fiole vide. Elle vient de chez vous : faites-la disparaître.',
      'La veille du banquet, vous avez souhaité tout haut voir <A> s’étouffer, et tout le monde s’en souvient. Vous avez vu <C> toucher aux coupes, mais de l’office, où vous voliez l’argenterie.',
    ],
    steps: [
      '<A> fait rasseoir chacun à sa place du banquet.',
      '<B> est pris{e@B} d’un malaise.',
      '<A> nomme son empoisonneur.',
    ],
    outcomes: [
      '<B> révèle son mal, et <A> l’aide à le cacher.',
      'Un innocent est condamné, et <B> se tait.',
      '<A> ne saura jamais, mais a demandé pardon à toute sa liste.',
    ],
    props: 'Deux coupes dont une marquée d’une ébréchure, une fiole d’eau, un plan de table.',
  },
];
