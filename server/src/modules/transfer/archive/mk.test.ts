import { writeFileSync } from 'node:fs';
import { buildWrittenGame, download } from '../../../../test/harness/archive.js';
import { useApp } from '../../../../test/harness/test-app.js';
const app = useApp();
test('mk', async () => { const g = await buildWrittenGame(app); const r = await download(app, g.owner, `/downloads/events/${g.eventId}/archive`); expect(r.status).toBe(200); writeFileSync('/work/hx/server/test/fixtures/format-1.zip', r.bytes); });
