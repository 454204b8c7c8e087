import { lazy } from 'react';
import { Route } from 'react-router-dom';
import { Redirect } from '../../shared/url/redirect';
import { RequireSignIn } from './require-sign-in';

const AuthPage = lazy(() => import('../../pages/auth/auth-page'));
const ConfirmEmailPage = lazy(() => import('../../pages/auth/confirm-email-page'));
const ConsentPage = lazy(() => import('../../pages/consent/consent-page'));
const ForgotPage = lazy(() => import('../../pages/auth/forgot-page'));
const ProfilePage = lazy(() => import('../../pages/profile/profile-page'));
const ResetPage = lazy(() => import('../../pages/auth/reset-page'));
const SettingsPage = lazy(() => import('../../pages/settings/settings-page'));
const SetupPage = lazy(() => import('../../pages/auth/setup-page'));
const VerifyPage = lazy(() => import('../../pages/auth/verify-page'));

export const accountRoutes = (
  <>
    <Route path="auth" element={<AuthPage />} />
    <Route path="auth/confirm-email" element={<ConfirmEmailPage />} />
    <Route path="auth/forgot" element={<ForgotPage />} />
    <Route path="auth/reset" element={<ResetPage />} />
    <Route path="auth/setup" element={<SetupPage />} />
    <Route path="auth/verify" element={<VerifyPage />} />
    <Route path="consent" element={<ConsentPage />} />
    <Route element={<RequireSignIn />}>
      <Route path="profile" element={<Redirect to="/user/profile" />} />
      <Route path="user/profile" element={<ProfilePage />} />
      <Route path="user/settings" element={<SettingsPage />} />
    </Route>
  </>
);
