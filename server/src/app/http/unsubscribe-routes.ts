import { type Response, Router } from 'express';
import { Context, type Services } from '../../kernel/context.js';
import { readSubscription, setSubscription } from '../../modules/accounts/index.js';
import { renderPage } from '../../modules/mail/index.js';
import { readSiteSettings } from '../../modules/settings/index.js';

function pageOf(siteName: string, token: string, isSubscribed: boolean | null): string {
  const kept = `Les e-mails sur votre compte, votre place ou vos paiements arrivent toujours, ainsi que les alertes urgentes. Les annonces restent lisibles dans votre messagerie ${siteName}.`;
  if (isSubscribed === null)
    return renderPage(siteName, {
      title: 'Ce lien n’est pas valide',
      text: 'Il est peut-être incomplet. Vous pouvez aussi choisir vos e-mails dans les paramètres de votre compte.',
    });
  return renderPage(
    siteName,
    isSubscribed
      ? {
          title: 'Vous recevez les annonces par e-mail',
          text: `Vous pouvez les arrêter. Si vous avez un compte, cela vaut pour toutes les équipes et pour la plateforme. ${kept}`,
          button: { label: 'Me désabonner', postsTo: `/unsubscribe/${token}` },
        }
      : {
          title: 'Vous ne recevez plus les annonces par e-mail',
          text: kept,
          button: { label: 'Me réabonner', postsTo: `/unsubscribe/${token}/undo` },
        },
  );
}

async function answer(
  ctx: Context,
  response: Response,
  token: string,
  isSubscribed: boolean | null,
): Promise<void> {
  const { name } = await readSiteSettings(ctx, ['name']);
  response
    .status(isSubscribed === null ? 404 : 200)
    .type('html')
    .set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' })
    .send(pageOf(name, token, isSubscribed));
}

/**
 * RFC 8058: a mailbox posts with no cookie and follows no redirect. The token is the whole proof, so the body
 * is not read. A GET changes nothing, since link scanners follow links.
 */
export function unsubscribeRoutes(services: Services): Router {
  return Router()
    .get('/unsubscribe/:token{/undo}', async ({ params: { token } }, response) => {
      const ctx = new Context(services);
      await answer(ctx, response, token, await readSubscription(ctx, token));
    })
    .post('/unsubscribe/:token', async ({ params: { token } }, response) => {
      const ctx = new Context(services);
      await answer(ctx, response, token, await setSubscription(ctx, token, false));
    })
    .post('/unsubscribe/:token/undo', async ({ params: { token } }, response) => {
      const ctx = new Context(services);
      await answer(ctx, response, token, await setSubscription(ctx, token, true));
    });
}
