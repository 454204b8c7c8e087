/** A turning point, and the goal that it leaves for the game. None speaks of a spouse, which is for relationships. */
export const PASTS: (readonly [past: string, goal: string])[] = [
  [
    'Un incendie vous a tout pris en une nuit. Les voisins ont regardé brûler ; une seule personne vous a tendu une couverture, et vous n’avez jamais su son nom. Vous avez tout rebâti de vos mains.',
    'Ne plus jamais dépendre de la chance : obtenir de deux personnes influentes la promesse écrite de leur protection.',
  ],
  [
    'On vous a accusé{e} autrefois d’une faute que vous n’aviez pas commise. Faute de preuve, l’affaire s’est éteinte, mais personne ne vous a présenté d’excuses, et les regards n’ont pas changé.',
    'Empêcher qu’on condamne quiconque sans preuve, et prendre la défense de la première personne accusée.',
  ],
  [
    'Vous avez tout appris d’un vieux maître, qui est mort sans vous avoir dit une seule fois que c’était bien. Vous travaillez encore comme s’il regardait par-dessus votre épaule.',
    'Obtenir qu’une personne que vous admirez reconnaisse votre valeur devant tout le monde.',
  ],
  [
    'Une fièvre a failli vous emporter il y a trois ans. Pendant quarante jours, vous avez fait la liste de tout ce que vous n’aviez pas osé. Vous avez guéri, et la liste est toujours dans votre poche.',
    'Oser trois choses avant la fin : dire une vérité, demander un pardon, refuser un ordre.',
  ],
  [
    'La place qui vous était promise est allée à quelqu’un de mieux né. Vous avez souri, félicité, puis fait son travail à sa place pendant six ans.',
    'Obtenir une charge officielle du camp qui l’emportera, quel qu’il soit, et la négocier avant le vote.',
  ],
  [
    'Vous avez élevé l’enfant d’une amie disparue. Il vit loin d’ici, vous écrit peu, et croit que vous êtes quelqu’un d’important. Vous ne l’avez pas détrompé.',
    'Assurer l’avenir de cet enfant : trouver quelqu’un qui s’engage devant témoin à le prendre sous son aile.',
  ],
  [
    'Vous avez connu l’aisance, puis un associé est parti avec la caisse. Vous avez remboursé tout le monde, jusqu’au dernier, et il ne vous reste que votre réputation.',
    'Vous refaire : convaincre deux personnes de camps différents de miser sur votre prochaine affaire.',
  ],
  [
    'Lors d’un voyage qui a mal tourné, vous étiez sept au départ, et vous seul{e} au retour. On vous a fêté{e}. Vous récitez encore les six noms avant de dormir.',
    'Ne plus laisser personne derrière : repérer qui est le plus menacé ici, et le tirer d’affaire.',
  ],
  [
    'Pendant des années, vous avez obéi sans discuter, jusqu’au jour où un ordre a ruiné une famille sous vos yeux. Vous l’avez exécuté quand même. Depuis, vous demandez toujours pourquoi.',
    'Découvrir ce que votre propre camp vous cache, et décider s’il mérite encore votre voix.',
  ],
  [
    'Vous avez voulu partir, une fois. Le bagage était prêt, la place payée ; quelqu’un est tombé malade, et vous êtes resté{e}. Le bagage est toujours sous votre lit.',
    'Réunir de quoi partir pour de bon quand tout sera fini, et décider quelqu’un à vous accompagner.',
  ],
  [
    'Un jour, vous avez tiré un inconnu de la mort, sans réfléchir. Le récit a tant grossi qu’on attend désormais de vous des miracles, et vous n’osez plus dire que vous avez peur.',
    'Mériter enfin votre réputation, en vous portant volontaire quand tous les autres reculeront.',
  ],
  [
    'Votre meilleur ami a été banni sur la foi d’une lettre anonyme. Il est mort au loin l’an dernier. Vous avez gardé de cette histoire une haine froide des délateurs.',
    'Démasquer en public quelqu’un qui vit de chantage ou de dénonciation.',
  ],
  [
    'Vous avez appris à lire tard, en cachette, et cela a changé votre vie. Depuis, vous notez tout : ce qui n’est pas écrit finit toujours par être raconté par les vainqueurs.',
    'Écrire le récit exact de ces événements, en recueillant le témoignage d’au moins une personne de chaque camp.',
  ],
  [
    'Deux familles que vous aimiez se sont déchirées pour un mur mitoyen, jusqu’au drame. Vous portiez les messages de l’une à l’autre, et vous pensez encore que vous auriez pu l’empêcher.',
    'Réconcilier deux personnes qui ne se parlent plus, même malgré elles.',
  ],
  [
    'Vous avez passé deux ans sous les verrous pour une parole de trop. Vous y avez appris la patience, les cartes, et combien vite les amis vous oublient.',
    'Faire voter par l’assemblée le pardon des fautes anciennes, et chercher d’ici là qui en aurait besoin.',
  ],
  [
    'Une diseuse d’avenir vous a prédit trois choses. Les deux premières sont arrivées. La troisième était : « Tu choisiras qui commande, et tu le regretteras. »',
    'Interroger tous ceux qui prétendent commander, et ne donner votre voix qu’à qui ne vous aura pas menti.',
  ],
  [
    'Vous avez eu faim, vraiment, tout un hiver, à deux pas de réserves pleines et bien gardées. Vous ne jetez jamais une croûte, et vous savez exactement qui mangeait à sa faim.',
    'Arracher aux puissants un engagement précis en faveur des plus pauvres, et le faire lire à voix haute.',
  ],
  [
    'Tout vous a toujours réussi, sans grand effort. Vous commencez à soupçonner qu’on vous aime pour ce que vous pouvez offrir, et cette idée vous réveille la nuit.',
    'Savoir qui sont vos vrais amis : faire croire que vous avez tout perdu, et voir qui reste.',
  ],
  [
    'Vous avez formé un élève brillant, qui vous a quitté{e} en emportant vos idées et en oubliant votre nom. Vous aviez juré de ne plus rien transmettre, mais le temps passe.',
    'Trouver quelqu’un qui soit digne de vous succéder, et le mettre à l’épreuve sans le prévenir.',
  ],
  [
    'Au chevet d’une mourante, vous avez promis de veiller sur les siens. Elle a fermé les yeux avant de dire de qui elle parlait. Vous savez seulement que cette personne est ici.',
    'Choisir, à force de questions, la personne que la mourante vous a confiée, et la protéger jusqu’au bout.',
  ],
  [
    'On vous a humilié{e} en public, un soir de fête, et toute la salle a ri. Vous avez ri aussi. Vous pourriez encore dire où chacun était assis.',
    'Amener quelqu’un de haut placé à vous demander une faveur, et la lui faire payer très cher.',
  ],
  [
    'Vous avez cru de toute votre âme à une cause, et vous lui avez donné dix ans. Ses chefs se sont arrangés avec l’adversaire autour d’un bon repas. Vous faites mine d’en plaisanter.',
    'Découvrir quels accords se concluent en coulisse, et en révéler au moins un avant le vote.',
  ],
  [
    'Une chute vous a volé une année entière de souvenirs. On vous l’a racontée, mais les récits ne concordent pas, et certains vous saluent avec une gêne que vous ne vous expliquez pas.',
    'Demander à trois personnes ce qu’elles savent de votre année perdue, et choisir la version avec laquelle vivre.',
  ],
  [
    'Vous avez longtemps vécu sur les routes, sans rester nulle part plus d’une saison. Ici, pour la première fois, quelqu’un a remarqué votre absence un jour où vous n’étiez pas là.',
    'Gagner votre place pour de bon : obtenir que trois personnes se portent garantes de vous.',
  ],
  [
    'Vous avez dénoncé un jour une fraude, preuves à l’appui. Le fraudeur a été promu, et vous déplacé{e}. Vous en avez conclu qu’avoir raison ne sert à rien sans alliés.',
    'Former un petit groupe, pris dans plusieurs camps, qui votera d’une seule voix : la vôtre.',
  ],
  [
    'Un héritage inattendu vous a tiré{e} de la gêne. Il venait d’un homme que tout le monde détestait, et vous avez découvert depuis comment il l’avait amassé.',
    'Employer cet argent mal acquis à réparer un tort : trouver qui, ici, en a le plus besoin.',
  ],
  [
    'Vous avez perdu un pari stupide, et avec lui la maison de votre enfance. Vous passez parfois devant. Les nouveaux occupants ont coupé l’arbre.',
    'Gagner de quoi racheter la maison, en vendant ce que vous apprendrez à qui paiera le mieux.',
  ],
  [
    'On vous a toujours pris{e} pour le second rôle : la personne qui tient le manteau et qui rappelle l’heure. À force d’être invisible, vous avez entendu beaucoup de choses.',
    'Prendre la parole devant tout le monde, une fois, et faire basculer une décision.',
  ],
  [
    'Vous avez tranché autrefois une querelle, vite et de bonne foi. Vous aviez tort, et quelqu’un en a payé le prix. Depuis, la moindre décision vous coûte une nuit de sommeil.',
    'Entendre les deux versions de chaque accusation avant de voter, et obliger les autres à en faire autant.',
  ],
];

export const LOYALTIES = [
  'Vous avez rejoint <camp> par conviction, et vous supportez mal les tièdes.',
  'Vous devez tout à <camp>, et on vous le rappelle un peu trop souvent.',
  'Votre place au sein de <camp> est récente : il vous reste à faire vos preuves.',
  'Vous servez <camp> depuis si longtemps que vous ne savez plus si c’est par foi ou par habitude.',
  'Vous avez choisi <camp> par intérêt ; à votre surprise, vous vous y êtes attaché{e}.',
  'Vous pensez que vous mèneriez <camp> mieux que ceux qui s’en chargent.',
  'Vous restez fidèle à <camp>, mais une offre sérieuse vous ferait réfléchir.',
  'Au sein de <camp>, c’est vous qu’on envoie quand il faut parler aux autres.',
  'Vous avez déjà failli quitter <camp>, et certains ne l’ont pas oublié.',
];

export const OPINIONS = [
  '<figure> vous a tendu la main quand personne ne le faisait : sa disparition vous touche plus que vous ne le montrez.',
  'Vous n’avez jamais aimé <figure>, et vous l’avez dit assez fort pour le regretter aujourd’hui.',
  '<figure> voyait clair en vous, ce qui n’a jamais été confortable.',
  'Vous trouviez depuis des semaines que <figure> avait l’air de quelqu’un qui ne dort plus.',
  'Vous avez eu un jour des mots très durs pour <figure>, et vous donneriez cher pour les reprendre.',
  '<figure> ne vous a jamais estimé{e} à votre valeur. Sa disparition rebat les cartes, et ce n’est pas pour vous déplaire.',
  'Vous avez longtemps admiré <figure>, et vous n’imaginez personne à sa place.',
  '<figure> vous devait une faveur, que vous comptiez réclamer cette semaine.',
  'Vous avez vu de près ce dont <threat> est capable, et les querelles d’ici vous paraissent bien petites.',
  'Vous avez toujours pensé que <stake> finirait par causer un malheur, et personne ne vous écoutait.',
  '<figure> vous a dit un jour : « Méfiez-vous de ceux qui me pleureront le plus fort. »',
];

export const FLAWS = [
  'Vous ne savez pas dire non à qui vous demande de l’aide, et vous en voulez ensuite à la terre entière.',
  'La flatterie vous fait perdre tout jugement. Vous le savez, et cela n’y change rien.',
  'Quand on vous accule, vous mentez, même si la vérité vous servirait mieux.',
  'Vous préférez perdre un ami plutôt que de reconnaître une erreur.',
  'Le silence vous est insupportable : vous le comblez, quitte à en dire trop.',
  'Vous enviez ceux qu’on aime sans effort, et il vous arrive de le leur faire payer.',
  'Des excuses sincères vous désarment toujours, quoi qu’on vous ait fait.',
  'Vous mettez vos proches à l’épreuve sans le leur dire, et ils échouent souvent.',
  'Il suffit qu’on vous traite de lâche pour vous faire faire n’importe quoi.',
  'Vous remettez toujours à plus tard les conversations qui comptent.',
  'Vous tenez le compte exact de ce que vous donnez et de ce qu’on vous rend.',
  'La peur d’être abandonné{e} vous pousse à rompre avant les autres.',
  'Vous prenez sur vous les fautes d’autrui, avec un empressement qui inquiète.',
];

export const STANCES = [
  'Connaître avant les autres toute l’histoire de la nuit dernière, et choisir ce qui en sera dit.',
  'Être la personne qui rapportera <stake>, et en tirer tout le crédit.',
  'Faire gagner votre camp à l’assemblée, en ralliant au moins deux voix venues d’ailleurs.',
  'Vous trouver du côté des vainqueurs au moment du vote, sans avoir l’air d’avoir trahi.',
  'Ne laisser personne traiter avec <threat> dans votre dos.',
  'Obtenir un entretien avec <envoy>, pour savoir ce qui attend les vôtres si tout échoue.',
  'Avoir votre mot à dire sur le sort de <stake>, et que cela se sache.',
  'Éviter que l’enquête ne remue le passé : lui fournir vite une piste, n’importe laquelle.',
  'Faire écarter du pouvoir quiconque le réclame trop fort.',
  'Amener les deux camps les plus opposés à s’asseoir à la même table avant l’assemblée.',
  'Obtenir que le coupable soit entendu jusqu’au bout avant d’être jugé.',
];

export const WISHES = [
  'Trouver une personne à qui confier ce que vous cachez, et vivre avec sa réaction.',
  'Régler une vieille querelle avant la fin, par des excuses ou par un éclat.',
  'Rendre un service assez grand pour qu’on ne puisse plus rien vous refuser.',
  'Apprendre ce qu’on dit de vous quand vous quittez la pièce.',
  'Vous faire un véritable ami dans un autre camp que le vôtre.',
  'Tenir jusqu’au bout sans trahir une seule promesse.',
  'Mettre à l’épreuve la loyauté de la personne dont vous êtes le plus proche.',
  'Faire dire la vérité à quelqu’un qui vous ment depuis longtemps.',
  'Obtenir qu’on vous demande enfin votre avis sur une chose qui compte.',
];
