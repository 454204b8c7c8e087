import type { RelationshipType } from '../../../story/index.js';
import { EVERYDAY_TIES } from './everyday-ties.js';
import type { Tie } from './tie.js';

export const TIES: Tie[] = [
  {
    type: 'FAMILY',
    truth:
      '<A> et <B> ont eu la même nourrice, aujourd’hui dans le besoin. Chacun des deux foyers croit que l’autre l’entretient.',
    a: 'Vous avez grandi avec <B> chez la même nourrice : c’est votre vraie famille. La vieille femme vous écrit qu’elle a froid. <B> avait pourtant promis de s’en occuper : demandez-lui où passe l’argent.',
    b: 'Vous avez partagé avec <A> une nourrice et toutes vos bêtises d’enfant. Vous n’envoyez plus rien à la vieille femme depuis un an, faute de moyens, en comptant sur {lui@A}. Il va falloir l’avouer.',
  },
  {
    type: 'ALLY',
    truth: '<A> a pris sur {lui@A} une faute commise par <B>, et attend aujourd’hui la pareille.',
    a: '<era>, vous avez endossé une faute à la place d’une personne qui avait plus à perdre : <B>. Vous n’avez jamais rien demandé. Aujourd’hui, vous aurez besoin qu’on mente pour vous.',
    b: '<era>, <A> s’est laissé punir à votre place. Vous lui en savez gré, et vous redoutez le jour où {il@A} présentera la note.',
  },
  {
    type: 'ENEMY',
    truth: '<A> a donné à <B> un surnom ridicule qui lui est resté, et ne s’en souvient même pas.',
    a: '<B> vous bat froid depuis des années, et vous ne voyez vraiment pas pourquoi. Cela vous agace assez pour le lui demander enfin, de préférence avec esprit.',
    b: '<era>, <A> vous a appelé{e} « la Girouette » devant tout le monde. Le surnom vous est resté, et vous a coûté une place. Vous exigez des excuses aussi publiques que l’offense.',
  },
  {
    type: 'OTHER',
    truth: '<A> garde un paquet pour <B>, l’a ouvert, et a dépensé ce qu’il contenait.',
    a: '<B> vous a confié un paquet à ne jamais ouvrir. Il contenait <sum>, dont il ne reste rien. Soyez aimable, et évitez le sujet.',
    b: 'Vous avez confié toutes vos économies à <A>, dans un paquet fermé, sans lui dire ce que c’était. Il est temps de le reprendre. {Il@A} est si aimable, ces temps-ci.',
  },
  {
    type: 'ALLY',
    truth: '<A> a sauvé la vie à <B>, presque par hasard. La gratitude qui en découle pèse des deux côtés.',
    a: '<era>, vous avez sauvé la vie à <B>. En vérité, vous cherchiez surtout à fuir, et {il@B} était sur votre chemin. Sa reconnaissance vous gêne, mais elle pourrait servir aujourd’hui.',
    b: '<era>, <A> a risqué sa vie pour sauver la vôtre. Vous avez juré de lui rendre la pareille, et vous guettez l’occasion, même si cela doit déplaire aux vôtres.',
  },
  {
    type: 'ALLY',
    truth:
      '<A> et <B> échangent en cachette ce qu’ils apprennent. <A> trie ce qu’{il@A} donne ; <B> commence à s’en apercevoir.',
    a: 'Avec <B>, vous avez un accord discret : tout vous répéter dans l’heure. Vous gardez pourtant le meilleur pour vous. Vos rendez-vous ont lieu dans <nook>.',
    b: 'Vous dites tout à <A>, qui a promis d’en faire autant ; vos rendez-vous ont lieu dans <nook>. Ses nouvelles sont bien maigres depuis peu. Glissez-lui une fausse information, pour voir.',
    isSecret: true,
  },
  {
    type: 'ALLY',
    truth:
      '<A> a guidé les débuts d’une personne qui n’a plus besoin de guide : <B>. Aucun des deux n’ose le dire.',
    a: 'Vous avez pris <B> sous votre aile quand personne n’en voulait. Vous en êtes fi{er}, et vous comptez bien qu’{il@B} suivra votre avis quand il faudra voter.',
    b: '<A> vous a aidé{e} à vos débuts, et vous parle encore comme si c’était hier. Vous l’aimez beaucoup, mais cette fois vous déciderez seul{e}. Reste à le lui annoncer.',
  },
  {
    type: 'ALLY',
    truth:
      '<A> et <B> ont promis de toujours se défendre en public. <B> a déjà manqué une fois à cette promesse, ce que l’autre ignore.',
    a: '<era>, <B> et vous avez fait un serment : vous lever dès qu’on accuse l’autre. Vous n’avez jamais douté de sa parole, et vous tiendrez la vôtre.',
    b: '<era>, vous avez juré avec <A> de toujours vous défendre mutuellement. Le mois dernier, on l’a sali{e@A} devant vous et vous n’avez rien dit. Vous voulez vous racheter avant qu’{il@A} l’apprenne.',
  },
  {
    type: 'ENEMY',
    truth:
      'Une affaire commune a coûté <sum> à <A> et autant à <B>. Chacun accuse l’autre ; le vrai voleur était <extra>.',
    a: 'Vous aviez monté une affaire avec <B>. Un matin, la caisse était vide, et {il@B} a eu le front de vous accuser. <extra>, qui avait la troisième clé, a été seul à vous soutenir. Vous voulez des aveux.',
    b: '<A> a vidé la caisse de votre affaire commune, puis crié au voleur. Vous le tenez de <extra>, qui mène grand train depuis. Vous réclamez <sum>.',
  },
  {
    type: 'ENEMY',
    truth:
      '<A> a témoigné de bonne foi contre un proche que défendait <B>. Le doute a gagné <A>, la rancune tient <B>.',
    a: '<era>, votre témoignage a fait condamner quelqu’un qui comptait beaucoup pour <B>. Vous étiez sûr{e} de vous. Vous l’êtes moins, et vous ne savez pas comment le lui dire.',
    b: '<era>, <A> a fait condamner votre plus vieil ami sur un simple « je crois l’avoir reconnu ». Vous mettrez sa parole en doute chaque fois qu’{il@A} ouvrira la bouche.',
  },
  {
    type: 'ENEMY',
    truth: '<A> et <B> rivalisent en tout depuis des années. <A> y voit un jeu, <B> une blessure.',
    a: 'Vous adorez vous mesurer à <B>, d’autant que vous gagnez presque toujours. Proposez-lui un nouveau défi : au fond, c’est la personne que vous estimez le plus ici.',
    b: 'Quoi que vous entrepreniez, <A> arrive avant vous, avec ce sourire. Une fois, une seule, vous voulez l’emporter devant tout le monde, et tant pis pour la manière.',
  },
  {
    type: 'ENEMY',
    truth: 'Un soir de détresse, <B> a frappé chez <A>, qui n’a pas ouvert : on l’avait menacé{e@A}.',
    a: '<era>, <B> a frappé à votre porte en pleine nuit, et vous n’avez pas ouvert : <extra> était chez vous et vous menaçait. Vous préférez encore sa haine à l’aveu de votre peur.',
    b: '<era>, vous avez supplié <A> de vous ouvrir. Il y avait de la lumière, et deux ombres. La porte est restée close. Le jour où {il@A} aura besoin de vous, vous saurez quoi répondre.',
  },
  {
    type: 'ROMANTIC',
    truth:
      '<A> et <B> s’aiment en cachette. <A> veut tout dire aujourd’hui, <B> redoute ce que cela coûterait.',
    a: 'Vous aimez <B> depuis un an, en cachette, et vous n’en pouvez plus des portes dérobées. Avant la fin, vous voulez lui prendre la main devant tout le monde.',
    b: 'Vous aimez <A>, et personne ne doit le savoir : on s’en servirait contre vous deux. {Il@A} s’impatiente. Obtenez encore un délai, sans lui laisser croire que vous avez honte.',
    isSecret: true,
    isMature: true,
  },
  {
    type: 'ROMANTIC',
    truth:
      '<A> et <B> devaient partir ensemble. Un billet détourné par <extra> a envoyé chacun attendre à un endroit différent.',
    a: '<era>, vous deviez fuir avec <B>. Vous avez attendu toute la nuit dans <gate>, comme le disait le billet apporté par <extra>. Personne n’est venu. Vous n’avez jamais demandé pourquoi.',
    b: '<era>, vous deviez fuir avec <A>. Vous lui aviez écrit de vous rejoindre dans <nook>, et vous y avez attendu jusqu’au matin. Depuis, vous vous saluez poliment, et cela fait toujours aussi mal.',
    isMature: true,
  },
  {
    type: 'ROMANTIC',
    truth:
      '<A> envoie des lettres d’amour non signées à <B>, qui l’a pris{e@A} pour confident{e@A} et lui demande d’en trouver l’auteur.',
    a: 'Vous écrivez à <B> des lettres d’amour que vous ne signez pas. {Il@B} vient de vous demander de l’aider à en découvrir l’auteur. Vous avez dit oui.',
    b: 'Vous recevez des lettres d’amour sans signature, et vous vous surprenez à les attendre. Vous avez chargé <A>, à qui vous dites tout, d’en trouver l’auteur. Réclamez des résultats.',
    isSecret: true,
    isMature: true,
  },
  {
    type: 'FAMILY',
    truth:
      '<A> et <B> ont le même père, ce qu’un papier leur a appris l’an dernier. Seul{e@A} <A> en a hérité.',
    a: 'À la mort de votre père, un papier vous a appris que vous aviez {un demi-frère|une demi-sœur|un·e demi-adelphe@B} : <B>. Vous avez gardé tout l’héritage, et vous ne savez pas s’il faut lui offrir de l’argent ou de l’affection.',
    b: 'Vous savez depuis un an que votre vrai père est celui qui a élevé <A>. Vous ne voulez pas de son argent : vous voulez qu’{il@A} vous présente une fois comme quelqu’un de sa famille.',
  },
  {
    type: 'FAMILY',
    truth:
      '<A> a soigné seul{e@A} la grand-mère qu’{il@A} partage avec <B>, à qui elle a pourtant légué <item>.',
    a: '<B> est votre cousin{e@B}. Vous avez veillé votre grand-mère pendant deux ans, sans son aide, et c’est à {lui@B} qu’elle a légué <item>. Vous attendez au moins un merci.',
    b: '<A> est votre cousin{e@A}, et vous en veut d’avoir hérité de votre grand-mère. {Il@A} ignore que vous payiez tous les remèdes, et que vous avez dû vendre <theItem> pour solder la note.',
  },
  {
    type: 'OTHER',
    truth: '<A> a vu pleurer <B> et n’en a rien dit. <B> prend ce silence pour une menace.',
    a: 'Un soir, vous avez trouvé <B> en larmes dans <nook>, et vous êtes reparti{e} sans un mot. Depuis, vous cherchez un moyen délicat de lui proposer votre aide.',
    b: '<A> vous a surpris{e} en larmes dans <nook>, et vous regarde depuis d’un air entendu. Que va-t-{il@A} exiger pour se taire ? Prenez les devants : trouvez de quoi lui rendre la pareille.',
  },
  {
    type: 'OTHER',
    truth: '<A> est payé{e@A} par <extra> pour surveiller <B>, et s’est pris{e@A} d’une amitié sincère.',
    a: '<extra> vous paie pour rapporter les faits et gestes d’une personne : <B>. Vous avez gagné son amitié pour cela, et le malheur est qu’elle est devenue réciproque.',
    b: '<A> est entré{e@A} dans votre vie il y a six mois, et s’intéresse à tout ce que vous faites. Cela fait du bien. Vous vous demandez seulement comment <extra> en sait toujours autant sur vous.',
    isSecret: true,
  },
  {
    type: 'OTHER',
    truth: '<A> et <B> ont fréquenté le même prêteur, et redoutent mutuellement leur indiscrétion.',
    a: '<era>, vous avez croisé <B> chez un prêteur de très mauvaise réputation. Vous n’en avez jamais reparlé. Tâchez de savoir ce qu’{il@B} a entendu, sans rien lui apprendre.',
    b: '<era>, <A> vous a vu{e} sortir de chez un prêteur que personne n’avoue fréquenter. Depuis, vous lui rendez de petits services pour acheter son silence, et vous commencez à trouver cela cher.',
  },
  ...EVERYDAY_TIES,
];

/** For a relationship of the team's that lacks a side. A is the other character. */
export const PLAIN_SIDES: Record<RelationshipType, string> = {
  ALLY: 'Vous pouvez compter sur <A>, et l’inverse a toujours été vrai jusqu’ici.',
  ENEMY: 'Entre <A> et vous, le différend est ancien, et vous n’estimez pas avoir les premiers torts.',
  ROMANTIC: 'Ce qui vous lie à <A> compte plus que vous ne voulez l’admettre.',
  FAMILY: '<A> est de votre famille, avec tout ce que cela suppose de devoirs et de non-dits.',
  OTHER: 'Votre chemin a déjà croisé celui d’une personne présente, <A>, et tout n’a pas été dit.',
};
