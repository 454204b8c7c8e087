export interface Secret {
  /** The rest of one sentence, after a date. Its first six words are like no other's. */
  deed: string;
  /** What someone else knows of it, in other words. A is its owner. */
  clue: string;
  isMature?: boolean;
}

const NUMBERS = 'deux trois quatre cinq six sept huit neuf dix onze douze'.split(' ');

export const DATES = [
  ...NUMBERS.map((number) => `Il y a ${number} ans`),
  ...NUMBERS.slice(1, 8).map((number) => `Voilà ${number} mois`),
  'L’hiver dernier',
  'L’été dernier',
  'Au printemps dernier',
  'À l’automne dernier',
  'L’an passé',
];

export const SECRETS: Secret[] = [
  {
    deed: 'vous avez laissé condamner <extra> pour un vol que vous aviez commis ; vous envoyez depuis de l’argent à sa famille, sans signer.',
    clue: 'Vous savez que chaque mois, <A> fait porter de l’argent à la famille d’un condamné, en cachette. La charité ne se cache pas si bien.',
  },
  {
    deed: 'vous avez fabriqué la recommandation qui vous a ouvert toutes les portes ; son prétendu signataire ne vous a jamais vu{e}.',
    clue: 'Vous avez rencontré la personne qui aurait recommandé <A> à ses débuts : ce nom ne lui disait rien du tout.',
  },
  {
    deed: 'vous avez puisé <sum> dans une caisse commune, en comptant rembourser ; les comptes seront vérifiés dès la fin de la crise.',
    clue: 'Il manque de l’argent dans une caisse commune, et <A> change de sujet dès qu’on parle de vérifier les comptes.',
  },
  {
    deed: 'vous avez fui en abandonnant un compagnon blessé, puis raconté que vous aviez tout tenté ; il a survécu, et il vous écrit.',
    clue: 'Un ancien blessé vous a raconté comment on l’avait laissé pour mort. Il n’a donné qu’un nom : <A>.',
  },
  {
    deed: 'vous avez commencé à renseigner un autre camp que le vôtre, contre <sum> par rapport ; on attend le prochain aujourd’hui, dans <nook>.',
    clue: 'Deux fois, vous avez vu <A> glisser un pli dans une cachette, et quelqu’un d’un autre bord venir le prendre.',
  },
  {
    deed: 'vous avez emprunté le nom d’une personne morte en voyage, et vous le portez encore ; tous vos souvenirs d’enfance sont les siens.',
    clue: 'Vous avez vu, loin d’ici, une tombe qui portait exactement le même nom et la même année de naissance qu’une personne présente : <A>.',
  },
  {
    deed: 'vous avez provoqué par négligence un accident qui a ruiné <extra> ; tout le monde a cru à la fatalité.',
    clue: 'Le soir d’un accident que tous croient dû au hasard, vous avez vu <A> quitter les lieux en courant.',
  },
  {
    deed: 'vous avez écrit la lettre anonyme qui a brisé la carrière d’un rival ; la moitié de ce qu’elle disait était inventée.',
    clue: 'Vous avez eu en main une lettre anonyme qui a détruit quelqu’un. Depuis, vous avez vu écrire <A> : c’est la même façon de barrer les t.',
  },
  {
    deed: 'vous avez appris qu’un mal sans remède vous laisse peu d’années ; vous cachez vos malaises, de peur qu’on vous écarte.',
    clue: 'Vous avez surpris <A> en plein malaise, une fiole à la main. {Il@A} vous a supplié{e} de n’en rien dire, sans rien expliquer.',
    isMature: true,
  },
  {
    deed: 'vous avez vendu <item> qu’on vous avait confié, et mis une copie à sa place ; son propriétaire parle de le faire estimer.',
    clue: 'Un revendeur vous a décrit la personne qui lui a cédé un objet de prix « gardé pour un ami » : c’est <A>, trait pour trait.',
  },
  {
    deed: 'vous avez aidé un prisonnier à s’évader parce que vous le croyiez innocent ; vous avez su depuis qu’il ne l’était pas.',
    clue: 'La nuit d’une évasion restée inexpliquée, <A> vous a emprunté des outils. Ils vous sont revenus ébréchés.',
  },
  {
    deed: 'vous avez menti sous serment pour fournir un alibi à <extra> ; il vous a payé{e}, et il menace à présent de tout dire.',
    clue: 'Vous étiez avec <A> le soir où, d’après son témoignage sous serment, {il@A} se trouvait ailleurs.',
  },
  {
    deed: 'vous avez détruit les dernières volontés d’un mourant, qui vous oubliaient ; ce que vous possédez devait revenir à d’autres.',
    clue: 'Vous avez servi de témoin à un testament qu’on n’a jamais retrouvé. La seule personne à y avoir gagné est <A>.',
  },
  {
    deed: 'vous avez reçu tous les honneurs pour l’exploit de quelqu’un d’autre, qui n’était plus là pour protester ; votre réputation vient de là.',
    clue: 'Vous avez entendu <A> raconter deux fois son plus beau fait d’armes, et ce n’était pas la même histoire.',
  },
  {
    deed: 'vous avez perdu au jeu bien plus que vous ne possédez, et signé pour <sum> du nom d’un de vos proches.',
    clue: 'Un prêteur vous a montré une reconnaissance de dette. La personne qui l’a signée devant lui ressemblait fort à <A>, mais le nom était un autre.',
  },
  {
    deed: 'vous avez recueilli un fugitif que tout le monde recherche, et vous le nourrissez encore ; si l’on fouille partout, on le trouvera.',
    clue: 'Après chaque repas, <A> emporte discrètement de quoi nourrir une deuxième personne.',
  },
  {
    deed: 'vous avez pris l’habitude de lire le courrier des autres avant qu’il leur parvienne ; une lettre que vous avez gardée aurait sauvé quelqu’un.',
    clue: 'Un jour, <A> a fait allusion à une chose que vous n’aviez confiée qu’à une lettre fermée.',
  },
  {
    deed: 'vous avez négocié votre propre salut avec <threat> ; le sauf-conduit cousu dans votre doublure ne vaut que pour une personne.',
    clue: 'Quand on parle du danger qui approche, <A> reste étrangement calme, et tâte la doublure de son vêtement.',
  },
  {
    deed: 'vous avez tué un homme au cours d’une dispute, sans le vouloir, et caché le corps ; sa mère croit toujours qu’il voyage.',
    clue: 'Une vieille femme attend un fils parti sans un mot. Vous savez que la dernière personne à l’avoir vu est <A>, qui prétend ne pas le connaître.',
    isMature: true,
  },
  {
    deed: 'vous avez confié votre nouveau-né à des inconnus, sans le dire à personne ; vous venez d’apprendre qu’on vous cherche de sa part.',
    clue: 'Des gens venus de loin cherchent le parent d’un enfant qu’ils ont recueilli. Le signalement qu’ils donnent fait penser à <A>.',
    isMature: true,
  },
  {
    deed: 'vous avez cessé de croire à tout ce que vous défendez en public ; vous continuez parce que vous ne sauriez pas où aller.',
    clue: 'Un soir de fatigue, <A> a tenu devant vous des propos qui lui vaudraient d’être chassé{e@A} par les siens.',
  },
  {
    deed: 'vous avez truqué un tirage au sort pour échapper à une mission dangereuse ; la personne partie à votre place n’est pas revenue.',
    clue: 'Après un tirage au sort de triste mémoire, vous avez ramassé les billets. Il en manquait un : celui qui désignait <A>.',
  },
  {
    deed: 'vous avez composé sous un faux nom le pamphlet qui ridiculise tous les notables d’ici ; la suite est dans votre poche.',
    clue: 'Une tournure favorite revient sans cesse dans le pamphlet anonyme qui a fait scandale. Vous ne connaissez qu’une personne qui l’emploie : <A>.',
  },
  {
    deed: 'vous avez accepté <sum> pour fermer les yeux sur une livraison avariée ; douze personnes sont tombées malades.',
    clue: 'Juste après l’affaire des vivres avariés, <A> a réglé d’un coup toutes ses dettes.',
  },
  {
    deed: 'vous avez trouvé la bourse d’un voyageur mort et tout gardé, y compris le message urgent qu’il portait ; vous n’avez jamais osé l’ouvrir.',
    clue: 'Vous avez aperçu chez <A> une bourse marquée aux initiales d’un messager qui n’est jamais arrivé.',
  },
  {
    deed: 'vous avez saboté le travail d’un ami pour être choisi{e} à sa place ; il vous remercie encore de l’avoir consolé.',
    clue: 'La veille d’un échec que personne ne s’explique, vous avez vu <A> rôder autour du travail de son meilleur ami.',
  },
  {
    deed: 'vous avez remarqué que votre vue baissait, et cela empire ; vous faites semblant de lire, et vous avez déjà signé n’importe quoi.',
    clue: 'Vous avez tendu un papier à l’envers à <A>, qui a fait mine de le lire et l’a approuvé.',
  },
  {
    deed: 'vous avez juré obéissance à un inconnu qui a effacé vos dettes ; il a dit qu’on viendrait vous réclamer un service avec les mots « pour solde de tout compte ».',
    clue: 'Un ivrogne vous a assuré qu’il suffit de dire « pour solde de tout compte » à <A> pour en obtenir n’importe quel service. Une seule fois.',
  },
  {
    deed: 'vous avez dérobé <item> sur un coup de tête, et vous n’avez plus su vous arrêter ; votre bagage est plein de petites choses qui appartiennent aux autres.',
    clue: 'De menus objets disparaissent partout où passe <A>. Vous avez commencé à tenir une liste.',
  },
  {
    deed: 'vous avez livré le nom d’un complice pour obtenir votre grâce ; il vient d’être libéré, et cherche qui a parlé.',
    clue: 'Dans une vieille affaire, tous les suspects ont été condamnés sauf <A>, relâché{e@A} au bout d’une heure.',
  },
];
