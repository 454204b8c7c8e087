import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { RequireSignIn } from './require-sign-in';

const CheckInPage = lazy(() => import('../../pages/manage/check-in-page'));
const GuestsPage = lazy(() => import('../../pages/manage/guests-page'));
const HistoryPage = lazy(() => import('../../pages/manage/history-page'));
const ImportPage = lazy(() => import('../../pages/manage/import-page'));
const ManagePage = lazy(() => import('../../pages/manage/manage-page'));
const ParticipantPage = lazy(() => import('../../pages/manage/participant-page'));
const ParticipantsPage = lazy(() => import('../../pages/manage/participants-page'));
const PaymentsPage = lazy(() => import('../../pages/manage/payments-page'));
const QuestionnairePage = lazy(() => import('../../pages/manage/questionnaire-page'));
const ReviewsPage = lazy(() => import('../../pages/manage/reviews-page'));
const TeamPage = lazy(() => import('../../pages/manage/team-page'));
const TicketsPage = lazy(() => import('../../pages/manage/tickets-page'));

export const manageRoutes = (
  <Route path="events/:eventId/manage" element={<RequireSignIn />}>
    <Route index element={<ManagePage />} />
    <Route path="check-in" element={<CheckInPage />} />
    <Route path="guests" element={<GuestsPage />} />
    <Route path="history" element={<HistoryPage />} />
    <Route path="import" element={<ImportPage />} />
    <Route path="participants" element={<ParticipantsPage />} />
    <Route path="questionnaire" element={<QuestionnairePage />} />
    <Route path="participants/:registrationId" element={<ParticipantPage />} />
    <Route path="payments" element={<PaymentsPage />} />
    <Route path="reviews" element={<ReviewsPage />} />
    <Route path="team" element={<TeamPage />} />
    <Route path="tickets" element={<TicketsPage />} />
  </Route>
);
