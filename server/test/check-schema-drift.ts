import 'reflect-metadata';
import { readTypeDefs } from '../src/app/graphql/executable-schema.js';
import { findDrift } from './schema/drift.js';

for (const difference of findDrift(readTypeDefs())) {
  console.error(difference);
  process.exitCode = 1;
}
