import { parentPort, workerData } from 'node:worker_threads';
import type { MatchingProblem } from '../../kernel/matching.js';
import { findMatching } from './find-matching.js';

const { problem, seconds } = workerData as { problem: MatchingProblem; seconds: number };
parentPort?.postMessage(await findMatching(problem, seconds));
