import { type Response, Router } from 'express';
import { Context, type Services } from '../../kernel/context.js';
import { readSubscription, setSubscription } from '../../modules/accounts/index.js';
import { renderPage } from '../../modules/mail/index.js';

const KEPT =
  'Les e-mails sur votre compte, votre place ou vos paiements arrivent toujours, ainsi que les alertes urgentes. Les annonces restent lisibles dans votre messagerie Coulisses.';

function pageOf(token: string, isSubscribed: boolean | null): string {
  if (isSubscribed === null)
    return renderPage({
      title: 'Ce lien n’est pas valide',
      text: 'Il est peut-être incomplet. Vous pouvez aussi choisir vos e-mails dans les paramètres de votre compte.',
    });
  return renderPage(
    isSubscribed
      ? {
          title: 'Vous recevez les annonces par e-mail',
          text: `Vous pouvez les arrêter. Si vous avez un compte, cela vaut pour toutes les équipes et pour la plateforme. ${KEPT}`,
          button: { label: 'Me désabonner', postsTo: `/unsubscribe/${token}` },
        }
      : {
          title: 'Vous ne recevez plus les annonces par e-mail',
          text: KEPT,
          button: { label: 'Me réabonner', postsTo: `/unsubscribe/${token}/undo` },
        },
  );
}

function answer(response: Response, token: string, isSubscribed: boolean | null): void {
  response
    .status(isSubscribed === null ? 404 : 200)
    .type('html')
    .set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' })
    .send(pageOf(token, isSubscribed));
}

/**
 * RFC 8058: a mailbox posts with no cookie and follows no redirect. The token is the whole proof, so the body
 * is not read. A GET changes nothing, since link scanners follow links.
 */
export function unsubscribeRoutes(services: Services): Router {
  return Router()
    .get('/unsubscribe/:token{/undo}', async ({ params: { token } }, response) => {
      answer(response, token, await readSubscription(new Context(services), token));
    })
    .post('/unsubscribe/:token', async ({ params: { token } }, response) => {
      answer(response, token, await setSubscription(new Context(services), token, false));
    })
    .post('/unsubscribe/:token/undo', async ({ params: { token } }, response) => {
      answer(response, token, await setSubscription(new Context(services), token, true));
    });
}
