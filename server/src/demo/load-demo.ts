import { Context, type Services } from '../kernel/context.js';
import { SetupError } from '../kernel/errors.js';
import { hashNewPassword, User } from '../modules/accounts/index.js';
import { Mail } from '../modules/mail/index.js';
import { readSiteSettings, writeSiteSettings } from '../modules/settings/index.js';
import { fillBackOffice } from './back-office.js';
import { createPeople } from './people.js';
import { playSeason } from './season.js';
import { Stage } from './stage.js';

const DEMO_PASSWORD = 'coulisses-demo';

export const DEMO_NOTICE = `Démonstration : tout est fictif. Mot de passe commun : ${DEMO_PASSWORD}
Comptes, tous @example.org : superadmin, admin, orga, mj, joueur1 à joueur200.`;

/** Fills an empty database in one transaction. Leaves an earlier demo as it is, and refuses any other data. */
export async function loadDemo(services: Services): Promise<void> {
  const passwordHash = await hashNewPassword(DEMO_PASSWORD);
  await new Context(services).transaction(async (tx) => {
    await tx.db.query("SELECT pg_advisory_xact_lock(hashtext('coulisses:demo'))");
    if ((await readSiteSettings(tx)).isDemo) return;
    if (await tx.db.exists(User)) {
      throw new SetupError(
        'La démonstration ne se charge pas dans une base qui contient d’autres données : changez DATA_DIR ou DATABASE_URL.',
      );
    }
    const stage = new Stage(tx);
    const people = await createPeople(stage, passwordHash);
    await playSeason(stage, people);
    await fillBackOffice(stage, people);
    await tx.db.createQueryBuilder().delete().from(Mail).execute();
    await writeSiteSettings(tx, {
      isDemo: true,
      supportEmail: 'contact@example.org',
      contactPhone: '02 61 91 00 00',
      postalAddress: 'Compagnie des Lanternes (association fictive)\n4, venelle du Souffleur, Brest',
    });
  });
}
