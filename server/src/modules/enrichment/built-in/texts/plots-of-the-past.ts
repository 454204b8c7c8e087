import type { SidePlot } from './plot.js';

const KIN_OR_LOVE =
  /orphelin|cousin|frère|père|nourrice|amour|aim(?:ez|é|er)|idylle|mariage|sa main|fuir avec/;

/** Old promises that fall due. */
export const PAST_PLOTS: SidePlot[] = [
  {
    titles: ['Le retour de l’absent', 'Une place déjà prise', 'Sept ans sans nouvelles'],
    styles: ['DRAMATIC'],
    truth:
      '<A>, que l’on a cru{e@A} mort{e@A} pendant une longue absence, réclame son atelier. <B> l’a sauvé de la faillite, mais a caché une lettre qui annonçait ce retour.[[ <C> a attesté le décès.]][[ <D> y travaille.]][[ <E> sait pourquoi l’absence a duré.]]',
    parts: [
      'Pendant une longue absence, on vous a déclaré{e} mort{e}, et votre atelier est allé à <B>. Vous aviez pourtant écrit. Faites rayer l’acte par trois témoins, et reprenez votre bien. Ne dites pas que vous aviez fui vos dettes, ni que vous ne sauriez plus y travailler.',
      'Vous avez repris l’atelier en ruine qu’avait laissé <A>, et payé toutes ses dettes. Quand sa lettre est arrivée, vous l’avez cachée, et laissé dresser l’acte de décès. Vous l’avez encore. Gardez l’œuvre de votre vie, ou au moins la moitié.',
      'Pour rendre service à <B>, vous avez juré avoir vu la tombe où reposait <A>, qui vient de vous saluer. Un faux serment coûte cher. Semez le doute sur son identité, ou arrangez un accord qui évite l’enquête.',
      '<A> vous a appris le métier, à coups de colères ; <B> vous a versé votre premier vrai salaire. Les deux réclament votre témoignage. Vous avez vu une lettre cachée sous l’établi, et vous aimeriez bien l’atelier pour vous.',
      'Vous avez connu <A> au loin, menant joyeuse vie et nullement pressé{e@A} de rentrer. {Il@A} vous doit <sum>. Aidez à sa victoire pour être payé{e}, ou vendez vos souvenirs à <B>.',
    ],
    steps: [
      '<A> lit en public son propre acte de décès.',
      'Les comptes de l’atelier sont ouverts, et il y est question d’une lettre.',
      'Trois arbitres attribuent la clé.',
    ],
    outcomes: [
      'L’enseigne portera les deux noms.',
      '<A> reprend l’atelier, et doit rembourser les dettes payées.',
      '<A> choisit de rester mort{e@A}, contre une rente.',
    ],
    props: 'Un acte de décès, une lettre ouverte, un livre de comptes, une clé.',
  },
  {
    titles: ['Les fiançailles de papier', 'À qui rompra', 'Le dédit'],
    styles: ['INTIMATE', 'DRAMATIC'],
    isMature: true,
    clashes: [KIN_OR_LOVE, KIN_OR_LOVE],
    truth:
      'Un vieux contrat entre leurs familles fiance <A> et <B>, qui n’en veulent pas ; mais qui rompt doit <sum>. Les deux s’appliquent donc à déplaire.[[ <C> touche une commission sur la noce.]][[ <D> donne des leçons de grossièreté aux deux.]][[ <E> connaît une clause de sortie.]]',
    parts: [
      'Un contrat signé par vos parents vous fiance à <B>, et vient à échéance aujourd’hui. Votre vie est ailleurs, mais qui rompt doit <sum>. Rendez-vous insupportable : inventez-vous trois défauts, et trouvez des amis pour les confirmer.',
      'Vos familles vous ont promis{e} à <A> dès le berceau, et vous n’avez pas de quoi payer le dédit. Il faut que la rupture vienne de son côté : jouez un enthousiasme étouffant, et parlez sans cesse des préparatifs. L’ennui, c’est qu’{il@A} vous fait rire.',
      'Vous avez rédigé le contrat qui fiance <A> et <B>, et vous ne serez payé{e} qu’à la noce. Excusez chaque impair, et portez de part et d’autre des compliments de votre invention.',
      '<A> vous paie pour apprendre à déplaire, et <B> pour apprendre à faire fuir. Une seule conversation franche mettrait fin à ces deux revenus. Ne les laissez jamais en tête à tête.',
      'Vous avez le double du contrat qui lie <A> et <B> : il tombe sans frais si les deux disent non au même instant. <C> a jadis marié votre sœur contre son gré. Faites de cette clause votre revanche, aussi publique que possible.',
    ],
    steps: [
      'Les fiançailles sont proclamées, et l’on porte un toast.',
      'Un tête-à-tête officiel a lieu, sous les yeux de tous.',
      'Il faut signer, ou payer.',
    ],
    outcomes: [
      '<A> et <B> refusent d’une seule voix, et y gagnent une amitié.',
      'Quelqu’un craque, et doit trouver l’argent du dédit.',
      'Le contrat est prorogé d’un an, à la demande des deux.',
    ],
    props: 'Un contrat en double, dont un seul porte la clause du refus commun ; deux anneaux.',
  },
  {
    titles: ['La prédiction', 'Avant la dernière heure', 'Trois signes'],
    styles: ['MYSTERIOUS', 'EPIC'],
    truth:
      'On a prédit à <A> qu’après trois signes, {il@A} perdrait tout ; {il@A} distribue donc ses biens. <B> avait dicté la prédiction pour lui donner une leçon, et n’a fabriqué que le premier signe.[[ <C> fabrique les autres.]][[ <D> a joué l’oracle.]][[ <E> a reçu un don, déjà dépensé.]]',
    parts: [
      'Un oracle masqué vous a annoncé la ruine après trois signes : une plume noire, une clé tordue, votre nom à l’envers. Vous avez trouvé les deux premiers. Autant donner avant de perdre : choisissez trois personnes qui le méritent. <B> vous reprochait justement votre avarice.',
      'Pour guérir <A> de son avarice, vous avez payé un faux oracle et posé une plume noire sur son lit. Vous deviez en rester là, mais le deuxième signe, une clé tordue, est apparu sans vous. Trouvez qui continue, avant qu’{il@A} ait tout donné.',
      'Vous avez entendu la prédiction faite à <A>, et tordu une clé pour l’aider à s’accomplir : {il@A} possède <item>, que vous convoitez. Il reste à écrire son nom à l’envers dans <hall>, sans témoin, puis à vous montrer méritant{e}.',
      '<B> vous a payé{e} pour jouer, sous un masque, l’oracle qui a épouvanté <A>. Or vos inventions se réalisent. Auriez-vous le don ? Faites trois autres prédictions pour en avoir le cœur net.',
      '<A> vous a donné <sum> sans raison, et cela a sauvé votre famille. Si sa peur se dissipe, {il@A} voudra tout reprendre. Vous avez vu <C> tordre une clé : choisissez entre la gratitude et la prudence.',
    ],
    steps: [
      '<A> fait un premier don en public.',
      'Son nom apparaît, écrit à l’envers.',
      '<A> s’apprête à signer l’abandon de tout le reste.',
    ],
    outcomes: [
      '<B> avoue, et <A> découvre que donner lui a plu.',
      '<A> reprend tout, et perd ses amis : la prédiction disait vrai.',
      'L’acte est signé, au profit de qui a su attendre.',
    ],
    props: 'Une plume noire, une clé tordue, de la craie, un acte de donation.',
  },
];
