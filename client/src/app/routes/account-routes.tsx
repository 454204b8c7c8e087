import { lazy } from 'react';
import { Route } from 'react-router-dom';

const AuthPage = lazy(() => import('../../pages/auth/auth-page'));
const SetupPage = lazy(() => import('../../pages/auth/setup-page'));
const VerifyPage = lazy(() => import('../../pages/auth/verify-page'));

export const accountRoutes = (
  <>
    <Route path="auth" element={<AuthPage />} />
    <Route path="auth/setup" element={<SetupPage />} />
    <Route path="auth/verify" element={<VerifyPage />} />
  </>
);
