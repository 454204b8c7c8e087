import type { SidePlot } from './plot.js';

/** Kindness, and what gets in its way. */
export const TENDER_PLOTS: SidePlot[] = [
  {
    titles: ['La fête surprise', 'Des messes basses', 'Un complot dans <nook>'],
    styles: ['INTIMATE', 'MYSTERIOUS'],
    truth:
      '<A> prépare en secret une fête pour <B>, qui prend ces chuchotements pour un complot et s’apprête à partir.[[ <C> ne sait pas mentir.]][[ <D> enquête sur le complot.]][[ <E> croit que la fête est en son honneur.]]',
    parts: [
      'Personne n’a jamais fêté <B>, qui rend service à tous depuis des années. Préparez-lui une surprise : six mots gentils écrits par six personnes, un cadeau, une chanson. Niez tout, et trouvez un prétexte pour l’amener dans <nook>.',
      'On se tait quand vous approchez, et <A> fait circuler un papier où vous avez lu votre nom, suivi de « ce soir, tous ensemble ». On veut vous chasser, c’est clair. Apprenez ce qu’on vous reproche, et préparez des adieux bien sentis.',
      '<A> vous a chargé{e} d’occuper <B> pendant qu’on prépare sa fête. Hélas, vous toussez chaque fois que vous mentez. Tenez bon, et découvrez au passage quel cadeau lui ferait plaisir.',
      '<B> vous a supplié{e} d’enquêter sur un complot que mènerait <A>. Vous adorez cela. Filez les suspects, saisissez une pièce à conviction, et faites un rapport après chaque découverte, quelle qu’elle soit.',
      'Vous avez surpris <A> en train de préparer une fête, et c’est justement votre anniversaire. Quelle délicatesse ! Laissez traîner des idées de cadeau, et répétez votre air étonné devant <B>.',
    ],
    steps: [
      'Le papier circule, et les conversations s’interrompent.',
      '<B> fait son bagage.',
      'Tout le monde se cache dans <nook>.',
    ],
    outcomes: [
      'La surprise réussit, et <B> lit les mots à voix haute.',
      '<B> dit d’abord ses quatre vérités à chacun, puis voit le gâteau.',
      '<B> est déjà sur le départ, et la fête doit lui courir après.',
    ],
    props: 'Une grande carte à signer, un cadeau à emballer, un baluchon.',
  },
  {
    titles: ['Un chat pour deux', 'Le pensionnaire', 'Deux noms pour un collier'],
    styles: ['INTIMATE'],
    truth:
      '<A> et <B> ont le même chat sans le savoir : il passe ses jours d’un côté, ses nuits de l’autre. Il a disparu, car c’est une chatte, qui a fait ses petits dans <nook>.[[ <C> l’a enfermée par mégarde.]][[ <D> la nourrit aussi.]][[ <E> veut un chaton.]]',
    parts: [
      'Biscotte, votre chat gris à l’oreille fendue, passe toutes ses journées avec vous, et c’est à lui seul que vous parlez vraiment. Il a disparu depuis trois jours. Or <B> a des poils gris sur la manche. Placardez un avis, et menez l’enquête.',
      'Vous ne dormez que si Capitaine, votre chat gris à l’oreille fendue, ronfle sur vos pieds. Il avait beaucoup grossi, et voilà trois nuits qu’il manque. <A> ose le décrire sous un nom ridicule. Retrouvez-le d’abord : il sème des brins de laine rouge.',
      'Il y a trois jours, vous avez refermé une malle à claire-voie dans <nook>, où vous n’aviez pas le droit d’aller. Depuis, cela miaule, et vous y glissez à manger. <A> et <B> cherchent un chat : guidez-les sans vous dénoncer.',
      'Chaque midi, une chatte grise vient manger chez vous, et vous savez qu’elle attend des petits. <A> et <B> se disputent un matou qui lui ressemble beaucoup. Faites valoir vos droits, ou proposez un calendrier.',
      'Vous avez promis un chaton à une petite voisine malade, pour ce soir, sans savoir où en trouver. <D> parle d’une portée à venir. Prouvez à qui de droit que vous saurez en prendre soin.',
    ],
    steps: [
      'Deux avis de recherche sont affichés côte à côte.',
      'Une piste de laine rouge mène dans <nook>.',
      'Il faut décider à qui sont la mère et les petits.',
    ],
    outcomes: [
      '<A> et <B> se partagent la garde, et prennent l’habitude de dîner ensemble.',
      'Un arbitre tranche, et le perdant reçoit un chaton.',
      'La chatte choisit quelqu’un d’autre.',
    ],
    props: 'Une chatte et trois chatons en peluche, des brins de laine rouge, deux affiches.',
  },
  {
    titles: ['L’air inachevé', 'Le dernier couplet', 'Une berceuse en morceaux'],
    styles: ['INTIMATE', 'DRAMATIC'],
    clashes: [/orphelin|[Vv]otre mère|parents/, /orphelin|père/],
    truth:
      '<A> cherche la fin d’une chanson pour sa mère, qui perd la mémoire. <B> la connaît : son père l’avait écrite pour elle, et le dernier couplet est un aveu.[[ <C> en sait le refrain.]][[ <D> en vend une fausse fin.]][[ <E> a gardé la réponse, jamais remise.]]',
    parts: [
      'Votre mère ne vous reconnaît plus, mais elle chante encore le début d’une chanson, et pleure de ne pas trouver la suite. Vous lui avez promis de la rapporter. Fredonnez-la à tout le monde : <B> a quitté la pièce dès les premières notes.',
      'Votre père a composé une chanson pour une femme qui n’était pas votre mère, et le dernier couplet dit qu’il l’attendra toujours. Vous en avez l’unique copie. <A> la fredonne partout. Sachez pourquoi avant de la brûler.',
      'Vous connaissez le refrain de la chanson que cherche <A> : un voisin le chantait sous une fenêtre, et <B> a ses yeux. Vous n’avez plus chanté depuis un deuil. Ne le livrez qu’à qui prendra le temps de vous demander pourquoi.',
      '<A> offre <sum> pour la fin d’une vieille chanson. Vous ne la connaissez pas, mais vous rimez vite, et vous avez besoin d’argent. Composez-la, et trouvez quelqu’un pour jurer qu’elle est d’époque.',
      'Enfant, vous deviez porter un billet à un musicien, et vous avez préféré aller jouer. Il disait : « Je ne viendrai pas, mais je la chanterai toute ma vie. » <A> et <B> sont les enfants de ces deux-là. Il est temps de faire votre course.',
    ],
    steps: [
      '<A> chante le premier couplet à qui veut l’entendre.',
      'Plusieurs suites circulent, qui se contredisent.',
      'Un messager va partir : il faut lui confier une version.',
    ],
    outcomes: [
      '<B> donne le couplet, et demande à venir le chanter.',
      '<A> rapporte une fin inventée, qui fera peut-être l’affaire.',
      'La copie est détruite, mais <B> la sait par cœur.',
    ],
    props: 'Deux couplets et un refrain sur un air connu, sur trois feuillets ; un billet jauni.',
  },
  {
    titles: ['La leçon de lecture', 'Lettre à lettre', 'Lire devant tous'],
    styles: ['INTIMATE'],
    clashes: [/\blire\b|écri[rtv]|carnet|registre/],
    truth:
      '<A> ne sait pas lire, et doit lire un hommage en public. <B>, qui lui fait la lecture depuis des années, a tu une lettre lui offrant une belle place au loin.[[ <C> a choisi l’orateur.]][[ <D> veut lui faire signer un contrat.]][[ <E> vient chercher la réponse.]]',
    parts: [
      'Vous ne savez pas lire, et une seule personne est au courant : <B>, qui vous lit tout. On vous a désigné{e} pour lire un hommage en public. Apprenez-le par cœur, ou avouez. Vous gardez aussi une lettre « sans intérêt », dont le beau cachet vous intrigue.',
      'Vous lisez son courrier à <A>, qui n’a jamais appris. Le mois dernier, une lettre lui offrait une belle place au loin ; de peur de rester seul{e}, vous avez dit qu’elle était sans intérêt. {Il@A} l’a gardée, et réclame maintenant des leçons.',
      'Vous avez choisi <A> pour lire l’hommage aux anciens, parce que vous l’admirez. Depuis, {il@A} vous fuit, et <B> vous demande le texte en cachette. Vous venez d’en changer la fin : exigez une répétition.',
      'Vous avez compris en l’observant qu’on peut faire signer n’importe quoi à <A>. Votre contrat lui coûterait <sum>. Éloignez <B> cinq minutes. Votre propre père s’est fait ruiner ainsi, mais vous tâchez de ne pas y penser.',
      '<extra> a offert par écrit une belle place à <A>, et s’offense de son silence. Vous devez rapporter un oui ou un non avant la fin. <B> s’arrange toujours pour vous interrompre.',
    ],
    steps: [
      '<A> et <B> répètent à l’écart.',
      'Le texte de l’hommage est modifié au dernier moment.',
      '<A> s’avance, le papier à la main.',
    ],
    outcomes: [
      '<A> avoue, et déchiffre sa première ligne sous les bravos.',
      '<B> lit enfin la vraie lettre, et laisse <A> choisir.',
      'Un tiers lit la lettre, et l’amitié n’y survit pas.',
    ],
    props: 'Un hommage en deux versions, une lettre cachetée, un abécédaire, un contrat.',
  },
  {
    titles: ['La boîte des dix ans', 'Rendez-vous dans <nook>', 'Ce que nous serons'],
    styles: ['INTIMATE', 'DRAMATIC'],
    truth:
      'Une bande d’amis a caché jadis une boîte de promesses, à ouvrir aujourd’hui. <A> y tient. <B> l’a déjà ouverte, pour vendre le trésor commun et secourir Linotte, qui manque à l’appel.[[ <C> veut reprendre son billet.]][[ <D> n’a jamais été admis{e@D} dans la bande.]][[ <E> apporte un mot de Linotte.]]',
    parts: [
      'Autrefois, avec <B> et Linotte, dont on est sans nouvelles, vous avez caché dans <nook> une boîte contenant vos promesses et <item>. C’est aujourd’hui qu’on l’ouvre. Vous n’avez tenu aucune des vôtres : il vous reste quelques heures pour « faire une chose courageuse ».',
      '<A> veut ouvrir la boîte que votre bande a cachée jadis dans <nook>. Vous en avez retiré <theItem> il y a deux ans, pour tirer de la misère votre camarade Linotte, qui vous a fait jurer le silence. Remplacez-le, ou retardez l’ouverture.',
      'Vous étiez de la bande, avec <A> et <B>. Dans la boîte qu’on ouvre aujourd’hui, votre billet dit ce que vous pensiez alors de chacun, et c’est cruel. Mettez-en un autre à la place.',
      '<A>, <B> et les autres n’ont jamais voulu de vous dans leur bande. Vous les avez suivis quand ils ont caché leur boîte, et vous y avez glissé votre propre billet. Obtenez d’être invité{e} à l’ouverture.',
      'Une femme qu’on surnomme Linotte vous a confié <sum> pour <B>, et un mot à lire devant ses vieux amis : elle va bien, et sait à qui elle le doit. Elle veut que vous vérifiiez d’abord si <A> se souvient d’elle.',
    ],
    steps: [
      '<A> bat le rappel de la bande.',
      'La boîte est retrouvée : son cachet a été refait.',
      'Les promesses sont lues une à une.',
    ],
    outcomes: [
      '<B> dit la vérité, et la bande décide d’aller voir Linotte.',
      '<B> tient parole, et passe pour avoir volé ses amis.',
      'On referme la boîte sur de nouvelles promesses, pour dix ans.',
    ],
    props: 'Une boîte cachetée, des billets d’écriture enfantine, un mot de Linotte.',
  },
];
