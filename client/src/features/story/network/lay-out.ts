import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import { tiesByPair, type Web } from './web';

export interface Point {
  x: number;
  y: number;
}

/** Leaves room for a name under each dot. */
export const SPACING = 120;

/** A large cast gets fewer: each costs more, and one dot's exact place matters less. */
const ticksFor = (cast: number): number => (cast > 100 ? 45 : 120);

/** Tied characters end up close, and a faction leans to its own side. The same web always gives the same picture. */
export function layOut({ people, ties }: Web): Map<string, Point> {
  const camps = [...new Set(people.flatMap(({ factions }) => factions[0]?.id ?? []))];
  const reach = camps.length > 1 ? (SPACING / 2) * (Math.sqrt(people.length) - 1) : 0;
  const nodes = people.map(({ id, factions }, index) => {
    const angle = (2 * Math.PI * camps.indexOf(factions[0]?.id ?? '')) / Math.max(1, camps.length);
    const distance = factions.length > 0 ? reach : 0;
    const home = { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
    // Each starts at its own place on a spiral, since dots that coincide would be parted at random.
    const offset = 20 * Math.sqrt(index + 1);
    return {
      id,
      home,
      x: home.x + offset * Math.cos(index * 2.4),
      y: home.y + offset * Math.sin(index * 2.4),
    };
  });
  type Node = (typeof nodes)[number];
  const links = [...tiesByPair(ties).values()].flatMap(([tie]) =>
    tie ? { source: tie.characterA.id, target: tie.characterB.id } : [],
  );

  const ticks = ticksFor(people.length);
  const pull = forceLink<Node, (typeof links)[number]>(links).id(({ id }) => id);
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.01 ** (1 / ticks))
    .force('spread', forceManyBody().strength(-300).theta(1.2))
    .force('x', forceX<Node>(({ home }) => home.x).strength(0.12))
    .force('y', forceY<Node>(({ home }) => home.y).strength(0.12))
    // Short ties first gather each circle, and dots may pass each other. Then everyone gets room.
    .force('ties', pull.distance(SPACING / 3))
    .tick(ticks / 3)
    .force('ties', pull.distance(SPACING))
    .force('room', forceCollide(SPACING / 2))
    .tick((2 * ticks) / 3);
  return new Map(nodes.map(({ id, x, y }) => [id, { x: Math.round(x), y: Math.round(y) }]));
}

/** Any more, and a chain of characters would turn into a zigzag. */
const MAX_STRETCH = 3;

export function boundsOf(places: Map<string, Point>): Point & { width: number; height: number } {
  const [xs, ys] = [[...places.values()].map(({ x }) => x), [...places.values()].map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** Pulls the picture towards a frame's ratio of width to height, so that names use the room that there is. */
export function stretch(places: Map<string, Point>, ratio: number): Map<string, Point> {
  const { width, height } = boundsOf(places);
  const wider = (ratio * height) / width;
  const limit = (factor: number): number => Math.min(MAX_STRETCH, Math.max(1, factor));
  return new Map([...places].map(([id, { x, y }]) => [id, { x: x * limit(wider), y: y * limit(1 / wider) }]));
}
