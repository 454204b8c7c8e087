import sharp from 'sharp';
import { seeded } from './support/random.js';

const TITLES = [
  'Le Dernier Bal du Vice-Roi',
  'Station Perséphone',
  'La Trêve des Trois Rivières',
  'Minuit à l’Hôtel des Brumes',
  'Les Naufragés du Cap Noir',
  'La Foire aux Serments',
];
const DESCRIPTION = `Novembre 1923. La tempête a coupé la route de la côte, et le vice-roi donne malgré tout son dernier bal. Quarante invités, autant de dettes, et un testament que personne n’a encore lu.

Vous jouerez un proche de la famille, un domestique ou un invité de la dernière heure. Chacun reçoit sa fiche un mois avant le jeu, avec ses secrets, ses alliés et ce qu’il doit obtenir avant l’aube.

Le jeu repose sur la parole et l’enquête, sans combat. Un atelier ouvre l’après-midi : les débutants sont les bienvenus. Le dîner et le couchage sont compris, et nous prêtons quelques costumes.`;
const PICTURE = { width: 1600, height: 840 };

/** @type {(seed: number) => Promise<Buffer>} Noise that weighs as much as a photograph once it is compressed. */
function drawCover(seed) {
  const random = seeded(seed);
  const raw = { width: PICTURE.width / 10, height: PICTURE.height / 10, channels: /** @type {const} */ (3) };
  const pixels = Uint8Array.from({ length: raw.width * raw.height * 3 }, () => 60 + random(110));
  return sharp(pixels, { raw }).resize(PICTURE).jpeg({ quality: 95 }).toBuffer();
}

/**
 * Fills the home page with public events, each with a cover.
 * @param {import('./support/site.js').Site} site
 * @returns {Promise<string>} The id of the first.
 */
export async function announceSeason({ api, installation }) {
  const ids = [];
  for (const [rank, title] of TITLES.entries()) {
    const input = {
      title,
      description: DESCRIPTION,
      eventDate: new Date(Date.now() + (rank + 1) * 30 * 86_400_000),
      location: 'Manoir de Kerlouan, Finistère',
      theme: 'Années folles',
      tags: ['enquête', 'huis clos'],
      priceCents: 45_00,
      maxParticipants: 40,
      visibility: 'PUBLIC',
    };
    const { id } = await api('mutation ($input: CreateEventInput!) { createEvent(input: $input) { id } }', {
      input,
    });
    const response = await fetch(`${installation.url}/uploads/events/${id}/cover`, {
      method: 'PUT',
      headers: { authorization: api.headers.authorization ?? '' },
      body: new Uint8Array(await drawCover(rank + 1)),
    });
    if (!response.ok) throw new Error(await response.text());
    ids.push(id);
  }
  return ids[0];
}
