import type { Role } from '../kernel/viewer.js';
import { createActiveUser } from '../modules/accounts/index.js';
import { grantRole } from '../modules/roles/index.js';
import type { Stage } from './stage.js';

const PLAYER_COUNT = 200;

// The two lengths share no factor, so no full name comes twice.
const FIRST_NAMES =
  'Maud Idir Noémie Gaël Chloé Bastien Inès Théo Léonie Yanis Solène Aurélien Maëlle Karim Élise Tristan Anaïs Loïc Nour Corentin Zoé Łukasz Héloïse Samuel Camille Étienne Awa Joachim Linh'.split(
    ' ',
  );
const LAST_NAMES =
  'Le Goff,Benali,Marchand,D’Arcy,Perrin,Nguyen,Rousset,Diallo,Lefèvre,Kowalski,Aubry,Saint-Jalm,Moreau,Da Silva,Chevrier,Haddad,Guérin,Vasseur,Traoré,Colin,Lemaître,Fontaine,Brisset'.split(
    ',',
  );

/** User ids. `players[0]` is joueur1. */
export interface People {
  admin: string;
  organizer: string;
  gameMaster: string;
  players: string[];
}

export async function createPeople(stage: Stage, passwordHash: string): Promise<People> {
  const create = async (
    login: string,
    firstName: string,
    lastName: string,
    role: Role,
    day = -400,
  ): Promise<string> => {
    const tx = await stage.as(null, day);
    const { id } = await createActiveUser(tx, {
      email: `${login}@example.org`,
      firstName,
      lastName,
      passwordHash,
    });
    await grantRole(tx, id, role);
    return id;
  };

  await create('superadmin', 'Sacha', 'Verdier', 'SUPERADMIN');
  const people: People = {
    admin: await create('admin', 'Adèle', 'Morvan', 'ADMIN'),
    organizer: await create('orga', 'Oriane', 'Castel', 'ORGANIZER'),
    gameMaster: await create('mj', 'Malo', 'Jézéquel', 'PLAYER'),
    players: [],
  };
  for (let index = 0; index < PLAYER_COUNT; index++) {
    const firstName = FIRST_NAMES[index % FIRST_NAMES.length] ?? '';
    const lastName = LAST_NAMES[index % LAST_NAMES.length] ?? '';
    people.players.push(await create(`joueur${index + 1}`, firstName, lastName, 'PLAYER', index - 380));
  }
  return people;
}
