import { LIGHT_PLOT } from './light-plot.js';
import type { MainPlot } from './plot.js';

export const MAIN_PLOTS: MainPlot[] = [
  {
    titles: ['Deux crimes pour une nuit', 'La Tasse et la Clé', 'Ce qui s’est passé à minuit'],
    styles: ['MYSTERIOUS', 'DRAMATIC'],
    isMature: true,
    truth:
      '**La vérité.** Tout le monde cherche un seul coupable, et il y en a deux, qui s’ignorent. À onze heures, <A> a versé un somnifère à <figure> pour reprendre une lettre compromettante. La dose était mortelle. Affolé{e@A}, {il@A} est allé{e@A} chercher de quoi transporter le corps. À minuit, <B> est entré{e@B}, a cru que <figure> dormait, a pris <stake> et l’a caché dans <cache>. À une heure du matin, <A> a emporté le corps et l’a dissimulé au fond de <gate>.[[ <C> a fourni le somnifère sans dire qu’il était deux fois plus fort que d’habitude.]][[ <D> a prêté sa clé à <B>.]][[ <E> détient la lettre.]][[ <F> a tout pour être accusé{e@F} à tort.]]',
    parts: [
      'Vous avez tué <figure>, sans le vouloir. <figure:Il|Elle> détenait une lettre prouvant que vous aviez détourné <sum>. À onze heures, vous avez versé un somnifère dans sa tasse pour fouiller <scene> ; son cœur s’est arrêté, et la lettre n’y était pas. Quand vous êtes revenu{e} à une heure du matin cacher le corps au fond de <gate>, <stake> avait disparu : quelqu’un est passé entre-temps. Trouvez qui, et faites-lui porter les deux crimes. <B> a l’air de ne pas avoir dormi.[[ Assurez-vous aussi que la personne qui vous a fourni la fiole, <C>, se taira.]]',
      'C’est vous qui avez pris <stake>. Vous aviez appris que <figure> comptait le céder à <threat>. À minuit, vous êtes entré{e} dans <scene> : <figure:il|elle> dormait dans son fauteuil, devant deux tasses. Vous avez caché votre butin dans <cache>. Sa disparition n’est pas de votre fait, mais qui vous croira ? Découvrez qui a bu la seconde tasse avant d’avouer quoi que ce soit. En repartant, vous avez aperçu de loin <A>, qui ne dormait pas non plus.[[ Vous devez encore rendre sa clé à <D>.]]',
      'Hier, <A> vous a demandé de quoi dormir, et vous lui avez cédé votre propre fiole, reconnaissable à son fil bleu. Vous avez oublié de dire qu’elle était deux fois plus forte que l’ordinaire. Ce matin, {il@A} n’avait pas la tête de quelqu’un qui a dormi. Récupérez cette fiole : si elle a servi à autre chose, vous êtes complice.',
      '<figure> vous avait confié le double de la clé de <scene>. Hier soir, vous l’avez prêté à <B>, qui disait y avoir oublié quelque chose, et qui ne vous l’a pas rendu. On va vous demander de montrer cette clé. Reprenez-la, exigez une explication, puis décidez si vous couvrez ou si vous dénoncez.',
      'Il y a trois jours, <figure> vous a remis une lettre : « S’il m’arrive quelque chose, lisez-la à l’assemblée. » Vous l’avez ouverte. Elle prouve un détournement commis par <A>. C’est un mobile, pas une preuve, et cela vaut très cher. Écoutez ce qu’{il@A} a à dire avant de choisir entre votre devoir et votre intérêt.',
      'Hier à dix heures, vous vous êtes violemment disputé{e} avec <figure>, et tout le monde vous a entendu{e} crier « Vous le regretterez ». Vous êtes innocent{e}, et vous n’avez pas d’alibi. En sortant, vous l’avez <figure:vu|vue> préparer deux tasses : <figure:il|elle> attendait quelqu’un pour onze heures. Trouvez qui. <A> vous a demandé ce matin, un peu trop vite, ce que vous aviez vu.',
    ],
    steps: [
      'Les soupçons se portent sur les mauvaises personnes[[, à commencer par <F>]]. Laissez les alibis circuler.',
      'La fouille de <scene> livre deux tasses et une fiole : quelqu’un était attendu.',
      'Le corps est retrouvé. <B> comprend qu’{il@B} a dépouillé un cadavre, et que parler l’accuserait du meurtre.',
      'À l’assemblée, il faut séparer les deux crimes : onze heures pour la tasse, minuit pour le vol.',
    ],
    outcomes: [
      'Les deux actes sont démêlés : <A> risque <penalty>, et <B> peut échanger <stake> contre son pardon. L’assemblée en dispose.',
      '<B> est condamné{e@B} pour le tout : {il@B} peut taire la cachette, et <A> devra vivre avec deux victimes.',
      '<A> et <B> s’entendent pour accuser un tiers, et font gagner le camp de leur choix.',
      'Rien n’est prouvé ni retrouvé : <threat> impose ses conditions.',
    ],
    props:
      'Deux tasses, une fiole nouée d’un fil bleu, une clé, la lettre qui prouve le détournement, une grande toile.',
    scenes: [
      [
        'La fouille',
        'On ouvre <scene> aux enquêteurs que désignent les joueurs. Ils y trouvent deux tasses, dont une au dépôt amer, et une fiole nouée d’un fil bleu sous le fauteuil. Les tiroirs ont été retournés, mais l’écrin qui abritait <stake> a été refermé avec soin : ce n’est pas la même main.[[ Veillez à ce que la fiole passe sous les yeux de la personne qui l’a fournie, <C>.]]',
      ],
      [
        'La découverte du corps',
        'Un figurant appelle à l’aide dans <gate> : <figure> gît là, sous une toile, sans blessure. La mort remonte à onze heures environ. Dans un pli de la toile, on trouve un bouton ; prévenez <A> qu’il lui en manque un. Laissez à <B> le temps de comprendre.',
      ],
    ],
    twist: [
      'Le brouillon dans la poche',
      'Si l’enquête piétine, on trouve sur le corps un billet de la main de <figure> : « Onze heures. Lui laisser une chance de rembourser, puis brûler la lettre. » <figure:Il|Elle> allait pardonner. Faites-le lire à voix haute devant <A>.',
    ],
  },
  {
    titles: ['Le Marché de minuit', 'La Rançon', 'Un otage pour un autre'],
    styles: ['DRAMATIC', 'EPIC'],
    isMature: true,
    truth:
      '**La vérité.** <threat> retient en otage un enfant cher à <A>, et exige <stake> en échange. À minuit, <A> a attiré <figure> dans <gate> par un faux billet. Mais <figure>, <figure:méfiant|méfiante>, avait confié l’objet une heure plus tôt à <B>, qui l’a caché dans <cache>. Les ravisseurs ont donc emmené <figure>, et laissent à <A> jusqu’à l’assemblée pour livrer le reste.[[ <C> a quitté son poste contre de l’argent.]][[ <D> a porté le billet.]][[ <E> sait que l’enfant n’est plus là où on le dit.]][[ <F> connaît un chemin pour tenter un sauvetage.]]',
    parts: [
      'Vous avez livré <figure>. <threat> retient votre filleul de neuf ans, et réclame <stake> contre sa vie. À minuit, votre billet a attiré <figure> dans <gate>, mais <figure:il|elle> est <figure:venu|venue> les mains vides, et on l’a <figure:emmené|emmenée>. Vous avez jusqu’à l’assemblée pour remettre l’objet à <envoy>. Avant vous, <figure:il|elle> avait reçu <B> : gagnez sa confiance. Ou bien avouez tout, et priez pour qu’on vous aide.',
      'Hier à onze heures, <figure> vous a mis <stake> entre les mains : « Quelqu’un que j’aime me donne un rendez-vous qui ne lui ressemble pas. Si je ne reviens pas, ne le remettez qu’à une personne qui ne vous l’aura pas demandé. » Vous l’avez caché dans <cache>. Si on l’apprend, on vous accusera. Trouvez qui a écrit ce billet. <A>, qui était proche de <figure>, pourrait vous aider.',
      'Vous deviez surveiller <gate> cette nuit. Un mot, joint à une bourse bien garnie, vous priait d’aller voir ailleurs à minuit ; vous avez cru à une petite contrebande. Vous avez gardé le mot, et la bourse, que vous pensez avoir déjà vue chez <A>. Découvrez la vérité avant qu’on ne vous demande où vous étiez.',
      'Hier soir, <A> vous a prié{e} de glisser un billet sous la porte de <scene>, sans dire de qui il venait. {Il@A} avait les yeux rouges. Vous lui devez beaucoup, et vous n’arrivez pas à l’imaginer coupable. Parlez-lui en tête à tête ; ensuite seulement, vous déciderez de ce que vous direz aux autres.',
      'On raconte que le filleul qu’élève <A> est parti se soigner chez une tante. Or vous connaissez cette tante : elle est morte l’an dernier. Et vous avez vu le jouet préféré de l’enfant entre les mains de <envoy>. Vous savez ce que c’est que de trembler pour quelqu’un : cherchez à aider, et trouvez des gens sûrs.',
      'Vous connaissez un passage qui mène tout près de l’endroit où <threat> garde ses prisonniers ; vous vous en servez pour un trafic qui vous vaudrait <penalty>. Cette nuit, vous y avez vu conduire une silhouette qui ressemblait à <figure>. Un sauvetage est possible, à trois, avec une diversion. Négociez votre pardon avant d’en parler ; <B> semble chercher des alliés.',
    ],
    steps: [
      '<A> cherche qui a reçu <stake>, pendant que tous cherchent un traître.',
      'Le billet du rendez-vous est retrouvé : on compare les écritures.',
      'Une preuve de vie arrive, avec une demande de rançon. Il y a deux otages, et un seul sera rendu.',
      'Avant le vote, il faut choisir : payer, tromper les ravisseurs avec une copie, ou tenter un sauvetage.',
    ],
    outcomes: [
      'Au moins deux camps s’unissent pour un sauvetage ou une ruse : les deux otages reviennent, et <figure> laisse l’assemblée juger <A> et disposer de <stake>.',
      '<A> livre l’objet en cachette : l’enfant est rendu, et <threat> dicte sa loi.',
      'L’assemblée garde <stake> et refuse de payer : <site> tient bon, mais personne ne revoit les otages.',
    ],
    props:
      'Le billet du rendez-vous, recopié par la personne qui joue <A> ; une bourse et son mot ; un jouet d’enfant ; un vêtement de <figure>.',
    scenes: [
      [
        'Le billet froissé',
        'On ouvre <scene> aux enquêteurs que désignent les joueurs. Aucune trace de lutte. Dans la corbeille, un billet : « Minuit. Apportez-le, il y va d’une vie. » Deux verres montrent qu’une visite a précédé le départ. Laissez les joueurs comparer les écritures, et <A> trouver comment s’y soustraire.',
      ],
      [
        'La preuve de vie',
        'Un paquet est jeté dans <gate> : un vêtement de <figure>, un jouet d’enfant et ces mots : « Un objet, un otage. Choisissez lequel. » Arrangez-vous pour que deux personnes soient là quand on l’ouvre : <A> et <B>. Un sauvetage réussit s’il réunit des volontaires, un chemin et une diversion.',
      ],
    ],
    twist: [
      'Le message de l’otage',
      'Si personne ne tend la main à <A>, on découvre quelques mots cachés dans l’ourlet du vêtement : « Je savais, et j’y suis <figure:allé|allée> quand même. Sauvez le petit. Ne cédez rien. »',
    ],
  },
  {
    titles: ['Le Don de minuit', 'Une absence bien préparée', 'Ce que la mémoire emporte'],
    styles: ['INTIMATE', 'MYSTERIOUS'],
    truth:
      '**La vérité.** Il n’y a pas eu de crime. <figure> perd la mémoire, et a voulu se retirer avant que cela se voie. <A> l’abrite dans un réduit, au fond de <nook>. Mais pendant la nuit, <figure> a erré, <stake> à la main, et l’a donné à <B>, en qui <figure:il|elle> a cru reconnaître son enfant mort. <B> l’a caché dans <cache>.[[ <C> connaît la maladie.]][[ <D> en a profité pour faire signer une donation.]][[ <E> a une lettre écrite en pleine lucidité.]][[ <F> a proféré des menaces, et sera accusé{e@F}.]]',
    parts: [
      '<figure> perd la mémoire, et vous a fait jurer que personne ne le verrait. Hier soir, vous l’avez <figure:conduit|conduite> dans un réduit, au fond de <nook>, avec <stake>. Vous vous êtes assoupi{e} une heure ; au réveil, l’objet n’était plus là, et <figure:il|elle> répétait : « Je l’ai rendu à mon enfant. » Portez-lui à manger sans être vu{e}, et retrouvez l’objet. <B> pose d’étranges questions sur cet enfant, mort il y a trente ans.',
      'Cette nuit, <figure> vous a abordé{e}, pieds nus, vous a appelé{e} « mon enfant » et vous a donné <stake>. Vous avez toujours douté de vos origines, et vous voulez y croire. Vous l’avez caché dans <cache>. Avant de le revendiquer, il vous faut une preuve de cette filiation : <A> connaît tout de sa vie.',
      'Depuis un an, vous procurez en secret à <figure> un remède pour la mémoire, qui n’agit plus. Ce matin, <A> vous en a demandé une dose, sans dire pour qui. Il en reste une seule : de quoi offrir dix minutes de lucidité. Choisissez bien le moment.',
      'Le mois dernier, vous avez trouvé <figure> étrangement docile, et lui avez fait signer une donation de <sum>. Si l’on prouve que sa tête n’y était plus, vous risquez <penalty>. <A> assistait à la scène : assurez-vous de son silence.',
      '<figure> vous a confié une lettre, « pour le jour où je ne serai plus moi ». Elle dit : « Mon seul enfant est mort. Ne croyez pas ce que je dirai, et choisissez ensemble. » Vous ne l’avez pas comprise. <B> parle soudain d’héritage, et <A> a l’air de savoir ce qu’elle signifie.',
      'Après vingt ans d’amitié, <figure> vous a demandé hier votre nom. Vous avez pris cela pour une insulte, et juré tout haut de le lui faire payer. On vous soupçonne donc. Or vous avez vu <A> emporter une couverture et deux bols : suivez cette piste.',
    ],
    steps: [
      'On cherche un criminel, et <A> s’éclipse trop souvent.',
      'La fouille de <scene> révèle des dizaines de pense-bêtes.',
      '<figure> reparaît, et ne reconnaît personne, sauf <B>.',
      'L’assemblée doit dire ce que vaut un don fait par erreur, et de tout cœur.',
    ],
    outcomes: [
      '<B> rend <stake> et reste auprès de <figure>, dans le rôle de son enfant : l’assemblée dispose de l’objet.',
      '<B> fait valoir le don, et gouverne sur un malentendu, avec le camp qui l’a soutenu{e@B}.',
      '<A> se laisse accuser d’enlèvement plutôt que de trahir son serment, et <threat> profite du désordre.',
    ],
    props:
      'Des pense-bêtes, une fiole, une donation, une lettre, un portrait d’enfant ; un figurant pour jouer <figure>.',
    scenes: [
      [
        'Les pense-bêtes',
        'On ouvre <scene> aux enquêteurs que désignent les joueurs. Aucune trace de lutte, mais des billets dans tous les tiroirs : des noms, des habitudes, « ne pas redemander ». Un portrait d’enfant ressemble un peu à <B>. Le dernier billet dit : « Ce soir, suivre <A>. »',
      ],
      [
        'Le retour',
        'Un figurant jouant <figure> sort de <nook>, une couverture sur les épaules, et demande poliment qui sont tous ces gens. Son visage ne s’éclaire que devant <B>. Laissez <A> réagir, et n’interrompez pas la scène.',
      ],
    ],
    twist: [
      'Dix minutes de lucidité',
      'Si l’assemblée s’enlise, <figure> retrouve ses esprits, répond à trois questions, remercie <A> et demande pardon à <B>. <figure:Il|Elle> refuse de désigner qui que ce soit.',
    ],
  },
  LIGHT_PLOT,
];
