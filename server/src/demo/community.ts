import { reply, writeToContact, writeToTeam } from '../modules/conversations/index.js';
import { requestContact, updateProfile } from '../modules/people/index.js';
import { requestOrganizerRole } from '../modules/roles/index.js';
import { PROFILES } from './content/profiles.js';
import { prose } from './content/prose.js';
import type { People } from './people.js';
import type { Stage } from './stage.js';

/** Profiles, contacts and conversations, gathered round joueur1. */
export async function buildCommunity(stage: Stage, people: People, lighthouseId: string): Promise<void> {
  const [maud = '', idir = '', noemie = '', gael = '', chloe = '', bastien = ''] = people.players;
  for (const [index, profile] of PROFILES.entries()) {
    await updateProfile(await stage.as(people.players[index] ?? null, -100), profile);
  }
  await updateProfile(await stage.as(people.organizer, -300), {
    username: 'oriane',
    profileVisibility: 'PUBLIC',
    bio: 'Présidente de la Compagnie des Lanternes. J’écris des huis clos et je perds les clés du local.',
  });

  for (const [index, friend] of [idir, noemie, gael].entries()) {
    await requestContact(await stage.as(maud, -60), friend);
    await requestContact(await stage.as(friend, index - 59), maud);
  }
  await requestContact(await stage.as(chloe, -2), maud);
  await requestContact(await stage.as(maud, -3), bastien);

  await requestOrganizerRole(
    await stage.as(gael, -1),
    'J’ai écrit une soirée enquête pour dix joueurs, que j’aimerais proposer au printemps.',
  );

  const lift = await writeToContact(
    await stage.as(maud, -3),
    idir,
    prose('Tu pars de Brest pour le phare ? Je cherche une place.'),
  );
  await reply(
    await stage.as(idir, -1),
    lift.id,
    prose('Oui, départ à 17 h devant la gare. Et pas un mot sur nos fiches dans la voiture !'),
  );
  const costume = await writeToTeam(
    await stage.as(maud, -3),
    lighthouseId,
    prose('Bonjour ! Auriez-vous un chapeau cloche à prêter ?'),
  );
  await reply(await stage.as(people.organizer, -2), costume.id, prose('Bien sûr, je t’en mets un de côté.'));
  await writeToTeam(
    await stage.as(noemie, -1),
    lighthouseId,
    prose('Faut-il vraiment monter l’escalier du phare ? J’ai le vertige.'),
  );
}
