export const OPEN_AIMS = ['KEEP', 'SELL', 'SHARE', 'SEIZE', 'DESTROY'] as const;
export type Aim = (typeof OPEN_AIMS)[number] | 'BETRAY';

interface AimTexts {
  opposite: Aim;
  /** What it says in public. */
  claim: string;
  /** What the others know of it. It follows « est » and « il est question ». */
  project: string;
  goal: string;
  asset: string;
  weakness: string;
}

/** All want the same thing, for ends that exclude each other. */
export const AIMS: Record<Aim, AimTexts> = {
  KEEP: {
    opposite: 'SEIZE',
    claim: 'Sa position : <stake> doit retrouver sa place, et rien ne doit changer.',
    project: 'de tout remettre comme avant, privilèges compris',
    goal: 'Retrouver <stake> et obtenir de l’assemblée qu’il vous soit confié, pour que l’ordre ancien continue.',
    asset: 'Vous présidez l’assemblée : l’un de vous distribue la parole, et tranche en cas d’égalité.',
    weakness:
      'La garde de <scene> vous revenait cette nuit-là, et le poste est resté vide une heure. Si cela se sait, on vous retirera la présidence.',
  },
  SELL: {
    opposite: 'DESTROY',
    claim: 'Sa position : tout se négocie, même avec <threat>.',
    project: 'de monnayer <stake> au plus offrant',
    goal: 'Obtenir <stake> et le négocier au meilleur prix, avant qu’il ne vaille plus rien.',
    asset:
      'Vous êtes riches : chacun de vous commence avec trois fois plus d’argent que les autres. Une voix, cela s’achète.',
    weakness:
      'Vous avez déjà touché une avance sur <stake>, et elle est dépensée. Votre acheteur a gardé le reçu.',
  },
  SHARE: {
    opposite: 'KEEP',
    claim: 'Sa position : <stake> concerne tout le monde, et ne doit plus dépendre d’une seule personne.',
    project: 'de mettre <stake> en commun et d’abolir les privilèges',
    goal: 'Faire placer <stake> sous la garde d’un conseil élu, où les petits pèseront autant que les grands.',
    asset:
      'Rien ne fonctionne sans vous. Une fois dans le jeu, vous pouvez cesser le travail et exiger une réunion immédiate de tous.',
    weakness:
      'L’un des vôtres a menacé <figure> en public il y a huit jours. Vous faites des coupables commodes.',
  },
  SEIZE: {
    opposite: 'KEEP',
    claim: 'Sa position : face à <threat>, il faut une main ferme.',
    project: 'de se servir de <stake> pour prendre le commandement',
    goal: 'Mettre la main sur <stake> et porter l’un des vôtres au pouvoir. Choisissez vite lequel.',
    asset:
      'On vous craint. Une fois dans le jeu, vous pouvez retenir quelqu’un dix minutes pour l’interroger et lui faire vider ses poches.',
    weakness:
      'Vous prépariez un coup de force pour cette semaine, et la liste des conjurés s’est égarée. Quelqu’un vous a devancés.',
  },
  DESTROY: {
    opposite: 'SELL',
    claim: 'Sa position : <stake> n’a jamais apporté que le malheur.',
    project: 'de faire disparaître <stake> pour toujours',
    goal: 'Convaincre l’assemblée de détruire <stake>, ou le faire vous-mêmes si elle refuse.',
    asset:
      'Vous avez étudié <stake> mieux que personne : vous seuls pouvez distinguer le vrai d’une copie. Demandez le verdict à l’équipe.',
    weakness:
      'Vous avez déjà tenté de le dérober l’an dernier. <figure> le savait, et en avait gardé la preuve.',
  },
  BETRAY: {
    opposite: 'KEEP',
    claim: '',
    project: 'de livrer <stake> à <threat>',
    goal: 'Remettre <stake> à <envoy>, ou empêcher l’assemblée de s’accorder.',
    asset:
      'Personne ne sait que vous existez, et vous siégez dans les autres camps. Pour vous reconnaître, demandez « La nuit a été courte ? » ; on répond « Moins que la prochaine ».',
    weakness:
      'Vos noms figurent sur une liste que détient <envoy>. Si vous décevez, elle sera lue en public.',
  },
};

export const ORDERS = [
  'Réunissez-vous dès le début du jeu, désignez qui parlera pour vous, et répartissez-vous les autres camps à sonder.',
  'Demandez à chacun des vôtres où il était la nuit dernière : mieux vaut l’apprendre entre vous que devant l’assemblée.',
  'Comptez vos voix. Seuls, vous n’aurez pas la majorité : décidez de ce que vous êtes prêts à céder, et à qui.',
  'Repérez dans chaque autre camp la personne la moins convaincue, et trouvez ce qui la ferait changer d’avis.',
];

export const REPUTATIONS = [
  'On y entre difficilement, et on n’en sort jamais tout à fait.',
  'Tout le monde en dit du mal, et tout le monde finit par frapper à sa porte.',
  'On s’y dispute beaucoup, mais jamais devant les autres.',
  'On y a la mémoire longue, pour les services comme pour les offenses.',
];

export const SPARE_NAMES = [
  'Le Cercle du Seuil',
  'Les Mains Jointes',
  'La Vieille Garde',
  'Les Obstinés',
  'Le Pacte des Sept',
  'La Parole Donnée',
  'Les Veilleurs',
];
