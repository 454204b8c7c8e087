import { existsSync, readFileSync } from 'node:fs';

const [failedSteps, ...reports] = process.argv.slice(2);

let passed = 0;
let failed = Number(failedSteps);
for (const file of reports.filter(existsSync)) {
  const { numPassedTests, numFailedTests, stats } = JSON.parse(readFileSync(file, 'utf8'));
  // Playwright's report has `stats`; Jest's has the other two.
  passed += stats ? stats.expected : numPassedTests;
  failed += stats ? stats.unexpected + stats.flaky : numFailedTests;
}

console.log(`${passed} passed, ${failed} failed`);
if (failed > 0 || passed === 0) process.exitCode = 1;
