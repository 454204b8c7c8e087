import type { Module } from '../../kernel/module.js';
import { DashboardResolver } from './dashboard.resolver.js';

export const dashboardModule: Module = { resolvers: [DashboardResolver] };
