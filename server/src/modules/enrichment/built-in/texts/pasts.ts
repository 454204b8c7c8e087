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
  [
    'Vous avez tenu six ans un poste isolé, où il ne passait personne. Quand on est venu vous relever, vous avez appris qu’on vous avait simplement oublié{e}.',
    'Faire en sorte que dix personnes au moins retiennent votre nom, et le vérifier avant la fin.',
  ],
  [
    'Une crue a emporté votre quartier. Faute de chef, c’est vous qui avez donné les ordres pendant trois jours, et tout le monde a obéi. Puis chacun a repris sa place, et la vôtre vous a paru étroite.',
    'Prendre la tête d’une entreprise commune, même modeste, et la mener à bien.',
  ],
  [
    'Vous avez inventé un procédé qui aurait épargné bien des peines. Le jour de la démonstration, tout a pris l’eau devant les notables. Vous savez depuis ce qui n’allait pas.',
    'Obtenir une seconde chance : trouver un mécène, et deux témoins qui ne riront pas.',
  ],
  [
    'Pendant une épidémie, vous avez soigné des gens que leurs proches n’approchaient plus. Beaucoup vous ont confié leurs regrets, et c’étaient toujours les mêmes.',
    'Pousser deux personnes à dire aujourd’hui ce qu’elles remettent à plus tard.',
  ],
  [
    'Vous avez fait rire les puissants pendant des années, à leur table. Le soir où vous avez voulu parler sérieusement, ils ont ri plus fort que jamais.',
    'Faire prendre au sérieux un avertissement, sans recourir à une seule plaisanterie.',
  ],
  [
    'On vous a donné{e} en otage, dans votre jeunesse, pour garantir un accord. Vos gardiens vous ont mieux traité{e} que les vôtres, et vous avez pleuré le jour de votre libération.',
    'Servir d’intermédiaire entre votre camp et son pire adversaire, et obtenir une concession de chaque côté.',
  ],
  [
    'Vous avez signé un jour sans lire, par confiance. Il vous a fallu neuf ans de travail pour racheter cette signature, et le dernier versement date de la semaine passée.',
    'Ne rien promettre à personne sans contrepartie, et tirer quelqu’un d’un mauvais contrat.',
  ],
  [
    'Un inconnu a payé votre apprentissage, à la seule condition que vous en fassiez un jour autant. Les années ont passé, et vous avez toujours trouvé une raison d’attendre.',
    'Choisir quelqu’un qui mérite un coup de pouce, et l’aider sans qu’on sache d’où cela vient.',
  ],
  [
    'Vous avez manqué d’une heure le départ d’une expédition, pour avoir trop dormi. Elle est revenue couverte de gloire. On vous invite chaque année au banquet, par gentillesse.',
    'Être de la prochaine aventure, quelle qu’elle soit, et y tenir un rôle qu’on racontera.',
  ],
  [
    'Vous avez longtemps recouvré des dettes pour un autre, et vous y excelliez. Un matin, un enfant s’est caché en vous voyant. Vous avez rendu vos registres le soir même.',
    'Obtenir qu’un créancier renonce à son dû, par la seule persuasion.',
  ],
  [
    'Une rumeur que vous aviez lancée par jeu a fait le tour du pays, et vous est revenue si changée que vous y avez cru. Vous en avez gardé un grand respect pour la vérité.',
    'Remonter jusqu’à la source d’une rumeur qui court ici, et la confirmer ou la démentir en public.',
  ],
  [
    'Vous avez gagné très jeune un grand concours, et l’on vous a prédit un destin. Rien n’est venu ensuite. On vous présente encore par ce seul exploit.',
    'Accomplir une chose nouvelle, et obtenir qu’on vous présente désormais par celle-là.',
  ],
  [
    'Vous avez cultivé pendant des années un jardin sur une terre dont personne ne voulait. Quand il est devenu beau, quelqu’un a retrouvé un titre de propriété.',
    'Obtenir un bien à vous, si petit soit-il, garanti par un écrit et trois signatures.',
  ],
  [
    'Un adversaire vous a tenu{e} un jour à sa merci, et vous a laissé{e} partir sans un mot. Vous avez cherché le piège pendant des années. Il n’y en avait pas.',
    'Prendre l’avantage sur quelqu’un qui vous a nui, puis décider si vous saurez faire grâce.',
  ],
  [
    'Vous avez porté pendant dix ans les mauvaises nouvelles aux familles, parce que vous trouviez les mots. On change encore de visage quand vous frappez à une porte.',
    'Être, pour une fois, la personne qui annonce une bonne nouvelle, quitte à la provoquer.',
  ],
  [
    'Un éboulement vous a gardé{e} deux jours dans le noir. Une voix, de l’autre côté, vous a parlé sans arrêt jusqu’aux secours. À votre sortie, elle était partie.',
    'Ne laisser personne seul dans l’épreuve : tenir compagnie à quiconque sera mis à l’écart.',
  ],
  [
    'Vous avez tenu table ouverte pendant des années, et tout le monde venait. Quand l’argent a manqué, vous avez dîné seul{e} devant vingt couverts.',
    'Réunir à une même table cinq personnes qui n’ont rien à attendre de vous.',
  ],
  [
    'Vous avez refusé un jour une fortune, par principe, et l’on vous a beaucoup admiré{e}. Vous calculez encore, certains soirs, ce qu’elle aurait rapporté.',
    'Découvrir votre prix : susciter une offre malhonnête, et voir ce que vous répondez.',
  ],
  [
    'On vous a confié un jour un message capital, et vous l’avez porté sans dormir ni manger. C’était un leurre : le vrai passait par une autre route, et l’on comptait bien que vous seriez pris{e}.',
    'Ne plus servir de pion : exiger la raison de chaque service qu’on vous demande, et la vérifier.',
  ],
  [
    'Vous avez passé des années à prouver qu’une légende d’ici était fausse. Vous avez réussi, et vu pleurer un vieillard qui n’avait qu’elle.',
    'Découvrir un secret, et peser avec la personne concernée s’il vaut mieux le taire.',
  ],
  [
    'Par timidité, vous avez laissé partir votre seule amie sans lui dire adieu. Vous avez commencé quarante lettres, et vous ne savez même plus où les envoyer.',
    'Dire à trois personnes le bien que vous pensez d’elles, en face, avant qu’il soit trop tard.',
  ],
  [
    'Vous avez changé trois fois de métier et deux fois d’opinion, toujours juste avant que le vent tourne. On vous prête du flair ; vous savez que c’était de la peur.',
    'Choisir une cause dès le début, le dire tout haut, et vous y tenir même si elle perd.',
  ],
  [
    'Vous avez remplacé un soir, au pied levé, un comédien malade. La salle s’est levée. Vous n’êtes jamais remonté{e} sur scène, et tout vous semble un peu gris depuis.',
    'Rassembler un public, et le tenir en haleine avec le récit de ce qui se passe ici.',
  ],
];
