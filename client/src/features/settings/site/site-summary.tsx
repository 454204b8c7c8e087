import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../../shared/format/text';
import { Detail, Details } from '../../../shared/layout/details';
import { LegalLinks } from '../../../shared/layout/legal-links';
import { Prose } from '../../../shared/layout/prose';
import { Topic } from '../../../shared/layout/topic';
import { AiQuotasLink } from './ai-quotas-link';
import type { SiteSettingsFragment } from './site-settings.generated';

export function SiteSummary({ site }: { site: SiteSettingsFragment }): ReactNode {
  const values = {
    'Nom du site': site.name,
    'Adresse e-mail du support': site.supportEmail,
    Téléphone: site.contactPhone,
    'Adresse postale': site.postalAddress,
    Horaires: site.openingHours,
    'Création de compte': site.isSignUpOpen ? 'Ouverte à tous' : 'Sur invitation',
    'Création d’événements': site.isCreationOpen
      ? 'Ouverte à tous les comptes vérifiés'
      : 'Réservée aux organisateurs',
    'Quota mensuel': `${count(site.monthlyEventQuota, 'événement')} par organisateur`,
    'Mentions légales': site.legalNotice ? 'Publiées' : 'Pas encore rédigées',
    'Politique de confidentialité': site.privacyPolicy ? 'Publiée' : 'Pas encore rédigée',
  };
  return (
    <Topic
      icon={Globe}
      title="Réglages du site"
      lead="En lecture seule&nbsp;: seul un super administrateur peut modifier ces réglages et la FAQ."
    >
      <Details>
        {Object.entries(values).map(([label, value]) => (
          <Detail key={label} label={label}>
            <Prose text={value ?? '—'} />
          </Detail>
        ))}
      </Details>
      <AiQuotasLink />
      <LegalLinks />
    </Topic>
  );
}
