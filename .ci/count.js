// Ends the run with what failed, then the count: the end of a long log is all that some viewers show.
import { existsSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';

const [stepsFile, ...reports] = process.argv.slice(2);

const playwrightSpecs = (suite) => [...(suite.specs ?? []), ...(suite.suites ?? []).flatMap(playwrightSpecs)];

const readPlaywright = (report) => ({
  passed: report.stats.expected,
  failures: playwrightSpecs(report).flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === 'unexpected' || status === 'flaky')
      .map(({ projectName, results }) => {
        const messages = results.flatMap(({ errors }) => errors.map(({ message }) => message));
        return [`[${projectName}] ${file} › ${title}`, ...messages].join('\n');
      }),
  ),
});

const readJest = (report) => ({
  passed: report.numPassedTests,
  failures: report.testResults.flatMap(({ assertionResults }) =>
    assertionResults
      .filter(({ status }) => status === 'failed')
      .map(({ fullName, failureMessages }) => [fullName, ...failureMessages].join('\n')),
  ),
});

const results = reports
  .filter(existsSync)
  .map((file) => JSON.parse(readFileSync(file, 'utf8')))
  .map((report) => (report.stats ? readPlaywright(report) : readJest(report)));

const passed = results.reduce((sum, result) => sum + result.passed, 0);
const failures = [
  ...results.flatMap((result) => result.failures),
  ...readFileSync(stepsFile, 'utf8').split('\n').filter(Boolean),
];

for (const failure of failures) console.log(`${stripVTControlCharacters(failure).slice(0, 3000)}\n`);
console.log(`${passed} passed, ${failures.length} failed`);
if (failures.length > 0 || passed === 0) process.exitCode = 1;
