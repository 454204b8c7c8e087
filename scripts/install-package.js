// Packs the project and installs it under the given prefix, as `bin/coulisses`. The image is built by this.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { run } from './lib/run.js';

const [prefix] = process.argv.slice(2);
if (!prefix) throw new Error('Usage : node scripts/install-package.js DOSSIER');

const packed = mkdtempSync(join(tmpdir(), 'coulisses-packed-'));
process.on('exit', () => rmSync(packed, { recursive: true, force: true }));

run('npm', ['pack', '--silent', '--pack-destination', packed]);
const flags = ['--global', '--prefix', resolve(prefix), '--engine-strict', '--no-audit', '--loglevel=error'];
run('npm', ['install', ...flags, ...readdirSync(packed).map((name) => `./${name}`)], { cwd: packed });
