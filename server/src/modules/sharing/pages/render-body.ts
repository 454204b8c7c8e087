// The classes and the measures are in the client's `splash.css`.
import { escapeHtml } from '../../../kernel/html.js';
import type { PagePreview, Section } from './page-preview.js';

const DESTINATIONS = { '/': 'Accueil', '/events': 'Événements', '/faq': 'FAQ / Aide', '/contact': 'Contact' };
const DEMO_BANNER = '<aside><strong>Démonstration</strong>&nbsp;: toutes les données sont fictives.</aside>';
const LONG_NAME = 12;

function link(text: string, path?: string): string {
  return path ? `<a href="${escapeHtml(path)}">${escapeHtml(text)}</a>` : escapeHtml(text);
}

function picture(path: string | null, isFirst: boolean): string {
  const urgency = isFirst ? 'fetchpriority="high"' : 'loading="lazy"';
  return path ? `<img src="${escapeHtml(path)}" alt="" ${urgency} />` : '';
}

function renderTop({ path, title, paragraphs, poster }: PagePreview): string {
  const name = escapeHtml(title);
  const texts = paragraphs.map((text) => `<p>${escapeHtml(text)}</p>`).join('\n');
  if (path === '/')
    return `<section class="curtain">
<h1${title.length > LONG_NAME ? ' class="long"' : ''}>${name}</h1>${texts}
<div>${link('Découvrir', '/events')}${link('Se connecter', '/auth')}</div>
</section><h2>À l’affiche</h2>`;
  if (!poster) return `<h1>${name}</h1>${texts}`;
  const { cover, thumbnail, summary, organizer } = poster;
  // A phone starts with the thumbnail, and the application lays the cover over it.
  return `<section class="poster">
${cover ? `<picture><source media="(min-width: 48rem)" srcset="${escapeHtml(cover)}" />${picture(thumbnail ?? cover, true)}</picture>` : ''}
<div class="caption"><h1>${name}</h1>
${summary && `<div class="summary">${escapeHtml(summary)}</div>`}
<div class="byline">Organisé par ${escapeHtml(organizer)}</div></div>
</section>${texts}`;
}

function renderSection({ heading, path, text, thumbnail }: Section, rank: number): string {
  const top = thumbnail === undefined ? '' : `<div class="thumbnail">${picture(thumbnail, rank === 0)}</div>`;
  return `<li>${top}<h3>${link(heading, path)}</h3><p>${escapeHtml(text)}</p></li>`;
}

/** The page as a visitor sees it before the application runs, or without it. */
export function renderBody(preview: PagePreview, site: { name: string; isDemo: boolean }): string {
  const destinations = Object.entries(DESTINATIONS).map(([path, label]) => link(label, path));
  return `<div class="splash" id="preview">
<header><a class="brand" href="/">${escapeHtml(site.name)}</a><nav>${destinations.join('')}</nav>
<a class="sign-in" href="/auth?returnTo=${encodeURIComponent(preview.path)}">Se connecter</a></header>
${site.isDemo ? DEMO_BANNER : ''}
<main><noscript>Activez JavaScript pour utiliser Coulisses.</noscript>
${renderTop(preview)}
${preview.sections ? `<ul>${preview.sections.map(renderSection).join('\n')}</ul>` : ''}
</main></div>`;
}
