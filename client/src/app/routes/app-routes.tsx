import { lazy, type ReactNode } from 'react';
import { Route, Routes } from 'react-router-dom';
import { Redirect } from '../../shared/url/redirect';
import { accountRoutes } from './account-routes';
import { manageRoutes } from './manage-routes';
import { playerRoutes } from './player-routes';
import { RequireSignIn } from './require-sign-in';
import { Shell } from '../shell/shell';

const AdminArea = lazy(() => import('./admin-area'));
const CastingPage = lazy(() => import('../../pages/casting/casting-page'));
const CharacterPage = lazy(() => import('../../pages/characters/character-page'));
const CharactersPage = lazy(() => import('../../pages/characters/characters-page'));
const ContactPage = lazy(() => import('../../pages/contact/contact-page'));
const CreateEventPage = lazy(() => import('../../pages/create-event/create-event-page'));
const EditEventPage = lazy(() => import('../../pages/edit-event/edit-event-page'));
const EventPage = lazy(() => import('../../pages/event/event-page'));
const EventsPage = lazy(() => import('../../pages/events/events-page'));
const FaqPage = lazy(() => import('../../pages/faq/faq-page'));
const GuidePage = lazy(() => import('../../pages/guides/guide-page'));
const HomePage = lazy(() => import('../../pages/home/home-page'));
const IntriguePage = lazy(() => import('../../pages/characters/intrigue-page'));
const LegalPage = lazy(() => import('../../pages/legal/legal-page'));
const RolesPage = lazy(() => import('../../pages/characters/roles-page'));
const ProposalPage = lazy(() => import('../../pages/proposals/proposal-page'));
const ProposalsPage = lazy(() => import('../../pages/proposals/proposals-page'));
const RunPage = lazy(() => import('../../pages/run/run-page'));
const TimelinePage = lazy(() => import('../../pages/timeline/timeline-page'));
const PreviewPage = lazy(() => import('../../pages/characters/preview-page'));
const WishesPage = lazy(() => import('../../pages/wishes/wishes-page'));

export function AppRoutes(): ReactNode {
  return (
    <Routes>
      <Route element={<Shell />}>
        <Route index element={<HomePage />} />
        <Route path="events" element={<EventsPage />} />
        <Route path="events/:eventId" element={<EventPage />} />
        <Route path="events/:eventId/characters" element={<CharactersPage />} />
        <Route path="events/:eventId/timeline" element={<TimelinePage />} />
        <Route path="events/:eventId/characters/:characterId/preview" element={<PreviewPage />} />
        <Route path="faq" element={<FaqPage />} />
        <Route path="guides/organizers" element={<GuidePage readers="organizers" />} />
        <Route path="guides/players" element={<GuidePage readers="players" />} />
        <Route path="legal" element={<LegalPage text="legalNotice" />} />
        <Route path="privacy" element={<LegalPage text="privacyPolicy" />} />
        <Route path="contact" element={<ContactPage />} />
        <Route element={<RequireSignIn />}>
          <Route path="admin/*" element={<AdminArea />} />
          <Route path="organizer/events/:eventId/roles" element={<RolesPage />} />
          <Route path="create-event" element={<CreateEventPage />} />
          <Route path="events/:eventId/edit" element={<EditEventPage />} />
          <Route path="events/:eventId/characters/:characterId" element={<CharacterPage />} />
          <Route path="events/:eventId/intrigues/:intrigueId" element={<IntriguePage />} />
          <Route path="events/:eventId/casting" element={<CastingPage />} />
          <Route path="events/:eventId/run" element={<RunPage />} />
          <Route path="events/:eventId/wishes" element={<WishesPage />} />
          <Route path="events/:eventId/proposals" element={<ProposalsPage />} />
          <Route path="events/:eventId/proposals/:proposalId" element={<ProposalPage />} />
        </Route>
        {accountRoutes}
        {manageRoutes}
        {playerRoutes}
        <Route path="*" element={<Redirect to="/" />} />
      </Route>
    </Routes>
  );
}
