import { prose } from '../../prose.js';
import type { DemoIntrigue } from '../script.js';

export const FALL: DemoIntrigue = {
  title: 'La chute du gardien',
  importance: 'MAIN',
  description: prose(
    'Fañch Abgrall allait avouer au dessert qu’il avait éteint le feu en 1914. À 18 h 40, @blanche l’a fait basculer par-dessus la rampe du dernier palier.',
    [
      '- **17 h 45.** @soizic monte, se dispute avec son père et sort à 18 h. @jean la suit dehors.',
      '- **18 h 05.** @armand monte, sous les yeux de @dominique. Il empoigne Fañch et perd un bouton de manchette.',
      '- **18 h 10.** @erwan et @maryvonne partent à la citerne, jusqu’à 18 h 50. @claude les épie.',
      '- **18 h 20.** L’armateur raconte tout à sa femme, puis joue aux cartes avec @favre de 18 h 25 à 19 h.',
      '- **18 h 25.** @naig arrive en haut avec le café et un marque-place. Fañch y reconnaît l’écriture du billet. À 18 h 30, elle file au magasin aux huiles.',
      '- **18 h 33.** @ange quitte la chambre pour fouiller les manteaux. Madame monte aussitôt.',
      '- **18 h 40.** Fañch tombe, en cassant le sautoir de jais. L’abbé @madec trouve la chambre vide.',
      '- **18 h 46.** Elle a retourné les poches du mort et regagné la chambre, quatre minutes avant son médium.',
      '- **18 h 55.** @claude découvre le corps, prend la clé du coffret et crie à 19 h.',
    ].join('\n'),
  ),
  phases: [
    'De 19 h à 20 h : accident, suicide ou meurtre ? Chacun ment sur son heure.',
    'De 20 h à 21 h : le bouton de manchette et le cigare accablent l’armateur.',
    'De 21 h à 22 h : le billet et le jais détournent les soupçons vers sa maison, secrétaire et médium d’abord.',
    'De 22 h à 23 h : les alibis s’avouent deux par deux. Il en manque un.',
  ],
  resolution: prose(
    'Trois pistes mènent à @blanche, et deux suffisent.',
    [
      '1. **L’écriture.** Le billet de 1914 et les marque-places sont de la même main. Son mari et @dominique savent laquelle.',
      '2. **Le jais.** Les grains du palier ne sont ni le verre du médium ni le buis du chapelet. Ils viennent du sautoir volé dans son réticule.',
      '3. **La chambre vide.** À l’heure de la montre, l’abbé n’y a trouvé personne. @ange prouve sa présence au vestibule en récitant le contenu des manteaux. Elle ne peut rien prouver.',
    ].join('\n'),
    'À 23 h, chacun écrit un nom ou « accident ». Le brigadier suit la majorité, même si elle se trompe ; à égalité, il suit l’avis de la fille du mort.',
  ),
  texts: {
    soizic:
      'Vous êtes montée à six heures moins le quart et redescendue à six heures, en larmes. Il était vivant ; il a dit qu’il attendait « le monsieur ». Vous êtes restée dehors, devant la stèle des noyés, jusqu’au cri. Vous ne voyez pas qui pourrait le confirmer. S’il a sauté, c’est à cause de vous : il vous faut un assassin.',
    armand:
      'Vous êtes monté à six heures cinq et l’avez laissé bien vivant, votre cigare sur sa table. À six heures vingt, vous êtes entré dans la chambre où se reposait votre pauvre femme, et vous lui avez tout raconté à l’oreille. De six heures vingt-cinq au cri, vous avez joué à l’écarté avec @favre. Il faut remonter chercher ce bouton, ou y envoyer quelqu’un.',
    blanche: prose(
      'À six heures vingt, votre mari est venu gémir à votre chevet, dans la chambre du bas : le gardien avait un billet et le lirait au dessert. Peu après la demie, @ange vous a laissée seule. Vous êtes montée. Fañch tenait un des marque-places que vous avez calligraphiés. Il a dit : « C’était donc vous », sans colère. Vous avez poussé. Sa main a cassé votre sautoir de jais.',
      'En bas, vous avez retourné ses poches : rien. Vous n’avez pas pu ouvrir son poing. Vous étiez recouchée avant le retour de votre médium, qui jurera comme vous que vous ne vous êtes pas {quittés|quittées|quitté·es@ange}. Le sautoir, que personne d’autre n’avait vu sous votre manteau, était caché dans votre réticule. **Il n’y est plus.**',
    ),
    erwan:
      'Fañch descendait cet escalier les yeux fermés, et la rampe du haut arrive aux reins : on ne passe pas par-dessus tout seul. Vous étiez à la citerne avec @maryvonne, de six heures dix à sept heures moins dix. Vous êtes rentrés par la cuisine. Après le cri, vous avez fermé à clé la grille de l’escalier. Là-haut, rien n’a bougé.',
    maryvonne:
      'Vous avez laissé les fourneaux à votre fille de six heures dix à sept heures moins dix, pour aller à la citerne avec @erwan. Au retour, le recteur était seul dans la cuisine et le ragoût attachait. Votre fille n’y était pas. Où était-elle ? Tant que vous ne le saurez pas, vous direz qu’elle ne vous a pas quittée.',
    jean: 'À six heures, vous avez vu @soizic sortir en pleurant. Vous l’avez suivie jusqu’à la stèle et vous êtes resté à vingt pas, derrière un rocher, jusqu’au cri. Elle n’a pas bougé. Vous seul pouvez l’innocenter, mais on vous demandera pourquoi un mécanicien passe une heure sous la pluie à regarder une inconnue.',
    claude:
      'Fañch vous avait donné rendez-vous au bas de la tour, à sept heures moins cinq. Depuis six heures dix, vous étiez dehors, derrière le mur du potager. Vous l’avez trouvé mort, encore tiède, les poches déjà retournées : on cherchait quelque chose. Dressez l’emploi du temps de chacun, et méfiez-vous des alibis qu’on vous offre trop vite.',
    madec:
      'De la salle commune, vous avez vu passer @soizic en larmes à six heures, puis l’armateur entrer à six heures vingt-cinq, très rouge, et claquer la porte. Dix minutes plus tard, vous êtes allé rôder à la cuisine, déserte. À sept heures moins vingt, vous avez frappé à la chambre, pour parler charbon à @blanche, et entrouvert : personne. Un coup sourd a ébranlé le mur ; une lame, avez-vous pensé. Vous êtes retourné à la cuisine. On ne raconte pas qu’on a ouvert la porte d’une dame, à moins d’y être forcé.',
    naig: 'À six heures vingt-cinq, vous étiez là-haut : vous portiez à Fañch son café, et son marque-place pour lui faire plaisir. Il allait bien. Il a regardé le carton, il est devenu tout blanc et a demandé qui avait écrit ça. Vous avez dit que ça venait du manoir. De la demie jusqu’au cri, vous étiez au magasin aux huiles avec @dominique. Vous êtes peut-être la dernière à l’avoir vu vivant, et cela ne se crie pas sur les toits.',
    favre:
      'Vous n’avez pas quitté la salle commune. @armand y est entré à six heures vingt-cinq, une manchette ouverte, et a joué contre vous jusqu’au cri, fort mal. L’abbé est sorti à sept heures moins vingt-cinq. Si la mort est survenue pendant la partie, vous êtes le seul alibi de votre créancier. Il serait dommage de vous en souvenir gratuitement.',
    ange: 'Vous teniez compagnie à @blanche, dans la chambre. À six heures vingt, son mari est venu lui chuchoter une histoire de billet. Peu après la demie, vous êtes {allé|allée|allé·e} « prendre les fluides », c’est-à-dire fouiller les manteaux du vestibule. À sept heures moins dix, elle était allongée comme vous l’aviez laissée. Elle propose de dire que vous n’avez pas quitté la pièce. C’est bien aimable, et cela vous arrange.',
    dominique:
      'À six heures cinq, vous avez vu Monsieur entrer dans la tour. Vous êtes {allé|allée|allé·e} attendre au magasin aux huiles, où @naig vous a {rejoint|rejointe|rejoint·e} de la demie jusqu’au cri. Tout le reste était en ordre : la médaille, le discours, les marque-places. On vous a fait compliment de ces derniers, et vous n’avez pas rectifié ; Madame n’aime pas qu’on sache qu’elle s’occupe de ces choses.',
  },
};
