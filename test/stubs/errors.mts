// Errors narrow by their code, and a listener may say what its event carries.
import { isSteveError, parse, validate } from 'steve-parse';
import type { SteveError } from 'steve-parse';
import { connect } from 'steve-parse/bridge';

export function place(error: SteveError): number {
  if (error.code === 'ERR_STEVE_SYNTAX') return error.line + error.hash.expected.length;
  // @ts-expect-error: other errors may have no place
  return error.line;
}

const invalid = validate('[');
export const column: number = invalid?.code === 'ERR_STEVE_SYNTAX' ? invalid.column : 0;

try {
  parse('[');
} catch (error) {
  // @ts-expect-error: anything can be thrown
  error.code;
  if (isSteveError(error, 'ERR_STEVE_SYNTAX')) error.excerpt.split('\n');
  if (isSteveError(error, 'ERR_STEVE_REMOTE')) error.exception?.traceback.trim();
  if (isSteveError(error) && error.code === 'ERR_STEVE_SYNTAX') error.offset.toFixed();
  // @ts-expect-error: there is no such code
  isSteveError(error, 'ERR_STEVE_TIMEDOUT');
  // @ts-expect-error: nor here
  if (isSteveError(error) && error.code === 'ERR_STEVE_TIMEDOUT') throw error;
}

await using rv = await connect();
await rv.subscribe('new-source', (content: string) => content.split(';;'));
await rv.subscribe('pixels', (content: Uint8Array, event: string) => [content.length, event]);
// @ts-expect-error: content is never a number
await rv.subscribe('frame-changed', (content: number) => content);
