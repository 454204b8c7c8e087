import type { createGamePhase } from '../../../modules/story/index.js';
import type { PLACES } from './logistics.js';
import type { Key } from './script.js';

type DemoPhase = Parameters<typeof createGamePhase>[2] & {
  place: keyof typeof PLACES;
  cast: Key[] | 'everyone';
};

export const TIMELINE: DemoPhase[] = [
  {
    startTime: '18:00',
    durationMinutes: 30,
    type: 'PREPARATION',
    title: 'Accueil et costumes',
    place: 'hall',
    cast: [],
    description: 'Remettez les enveloppes une à une, à l’écart. Pendez les manteaux de jeu au vestibule.',
  },
  {
    startTime: '18:30',
    durationMinutes: 30,
    type: 'BRIEFING',
    title: 'Briefing',
    place: 'hall',
    cast: 'everyone',
    description:
      'Les mots de sécurité, le plan des lieux, puis un tour de table où chacun se présente en une phrase.',
  },
  {
    startTime: '19:00',
    durationMinutes: 30,
    title: 'Le cri et l’examen du corps',
    place: 'stairs',
    cast: 'everyone',
    description:
      'Noir, un cri, lumière. Quelques minutes ont passé : le corps est sous un drap et la côte est prévenue.',
  },
  {
    startTime: '19:30',
    durationMinutes: 15,
    title: 'Première montée',
    place: 'lantern',
    cast: ['erwan'],
    description: 'Le bouton de manchette, le cigare et la tasse.',
  },
  {
    startTime: '19:30',
    durationMinutes: 30,
    title: 'Conseil des notables',
    place: 'bedroom',
    cast: ['armand', 'madec', 'favre'],
    description: 'Il leur faut une version à annoncer à table.',
  },
  {
    startTime: '19:30',
    durationMinutes: 30,
    title: 'On parle bas à la cuisine',
    place: 'kitchen',
    cast: ['maryvonne', 'naig', 'soizic'],
    description: 'La mère demande à la fille où elle était.',
  },
  {
    startTime: '20:00',
    durationMinutes: 45,
    type: 'BREAK',
    title: 'Le dîner',
    place: 'hall',
    cast: 'everyone',
    description: 'Soupe et ragoût, en jeu. L’équipe sert, et souffle.',
  },
  {
    startTime: '20:45',
    durationMinutes: 15,
    title: 'Deuxième montée',
    place: 'lantern',
    cast: ['erwan'],
    description: 'Le registre, que quelqu’un devra lui lire.',
  },
  {
    startTime: '21:00',
    durationMinutes: 30,
    title: 'Le coffret',
    place: 'oratory',
    cast: ['madec', 'claude', 'soizic'],
    description:
      'Ôtez la corde. Si la clé et le coffret ne se sont pas trouvés, faites tomber la clé d’une poche.',
  },
  {
    startTime: '21:00',
    durationMinutes: 15,
    title: 'Le moteur muet',
    place: 'slipway',
    cast: ['maryvonne', 'jean'],
    description: 'La magnéto a été dévissée proprement, par quelqu’un qui connaît la barque.',
  },
  {
    startTime: '21:15',
    durationMinutes: 15,
    title: 'Troisième montée',
    place: 'lantern',
    cast: ['erwan'],
    description: 'Les trois grains de jais, à la lumière rasante.',
  },
  {
    startTime: '21:30',
    durationMinutes: 20,
    title: 'La séance',
    place: 'hall',
    cast: 'everyone',
    description: 'Une seule lampe. Coupez le vent quand le médium lève les mains.',
  },
  {
    startTime: '21:50',
    durationMinutes: 25,
    title: 'Les alibis tombent',
    place: 'hall',
    cast: [],
    description:
      'Jeu libre. Vérifiez que l’écriture, le jais et la chambre vide circulent ; relancez la piste qui manque.',
  },
  {
    startTime: '22:15',
    durationMinutes: 15,
    type: 'CLIMAX',
    title: 'La panne',
    place: 'lantern',
    cast: ['erwan', 'jean', 'soizic'],
    description: 'Un répare, trois tournent : il leur manque un bras, qu’ils devront demander.',
  },
  {
    startTime: '22:30',
    durationMinutes: 15,
    type: 'CLIMAX',
    title: 'Le dessert',
    place: 'hall',
    cast: 'everyone',
    description: 'Le discours que Fañch n’a pas prononcé.',
  },
  {
    startTime: '22:45',
    durationMinutes: 15,
    title: 'L’accalmie',
    place: 'slipway',
    cast: ['maryvonne', 'ange', 'jean'],
    description: 'La barque part ou reste. Dans la salle, dernières signatures.',
  },
  {
    startTime: '23:00',
    durationMinutes: 20,
    type: 'CLIMAX',
    title: 'Le brigadier',
    place: 'hall',
    cast: 'everyone',
    description:
      'Il recueille le certificat, les dépositions et un nom par personne, puis emmène quelqu’un, ou repart seul.',
  },
  {
    startTime: '23:20',
    durationMinutes: 40,
    type: 'DEBRIEF',
    title: 'Épilogue et débriefing',
    place: 'hall',
    cast: 'everyone',
    description: 'Chacun dit où il est un an plus tard. Racontez la vérité, rallumez, servez le cidre.',
  },
];
