import { documentOf } from '../harness/document-of.js';

/**
 * A row says who may run an operation, and how to call it; a call that takes the world is about its event.
 * One with a `desk` gets fresh messages for each caller, in an event or on the platform.
 * One with `given` is about no event: its call takes what that builds, afresh for each caller.
 * `thenRefused` is what an admitted call still gets, `deniedAs` what everyone else signed in gets.
 */
export const row = (allowed, call, options = {}) => ({
  allowed,
  call: typeof call === 'string' ? () => [call] : call,
  deniedAs: 'FORBIDDEN',
  ...options,
});

/** Rows called by their name. Arguments that are a function of the world make a row about its event. */
export const byName = (rows, common = {}) =>
  Object.fromEntries(
    Object.entries(rows).map(([name, [allowed, args, options]]) => {
      const callWith = (variables) => [documentOf(name.split(' ')[0], variables), variables];
      const call = typeof args === 'function' ? (world) => callWith(args(world)) : () => callWith(args);
      return [name, row(allowed, call, { ...common, ...options })];
    }),
  );
