import 'reflect-metadata';
import { CommanderError } from 'commander';
import { Refusal, SetupError } from '../kernel/errors.js';
import { program } from './program.js';

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode;
  } else if (error instanceof SetupError || error instanceof Refusal) {
    console.error(error.message);
    process.exitCode = 1;
  } else {
    throw error;
  }
}
