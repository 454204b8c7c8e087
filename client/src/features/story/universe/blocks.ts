export const UNIVERSE_BLOCKS = {
  context: { label: 'Contexte général', hint: 'Où, quand, et ce que tout le monde sait en arrivant.' },
  atmosphere: { label: 'Atmosphère', hint: 'Le ton du jeu, et ce que l’on vient y ressentir.' },
  worldbuilding: { label: 'Construction du monde', hint: 'Son histoire, ses pouvoirs, ses coutumes.' },
  ambiance: { label: 'Ambiance spécifique', hint: 'Lumières, sons, décors et costumes.' },
};

export type UniverseField = keyof typeof UNIVERSE_BLOCKS;

export const UNIVERSE_FIELDS = Object.keys(UNIVERSE_BLOCKS) as UniverseField[];
