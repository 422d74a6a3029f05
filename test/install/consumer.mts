// Compiled strictly against the installed package, and without Node's own types.
import { parse, parseLines, stringify, toJSON, tokenize, typed, validate } from 'steve-parse';
import type { SteveError, Token } from 'steve-parse';
import { connect } from 'steve-parse/bridge';
import { createBroker } from 'steve-parse/broker';

export const values: number[] = ['1', '2'].map(parse);
export const json: string = toJSON('A {1}', { structs: { A: ['x'] } });
export const bytes: Uint8Array = toJSON('1', { bytes: true });
export const tokens: Token[] = tokenize('1', { positions: true });
export const error: SteveError | null = validate('1');
export const source: string = stringify([1], 'float[]');

export async function drive(): Promise<string> {
  const rv = await connect({ port: 45124 });
  for await (const value of parseLines(['1\n'])) await rv.query`setFrame(${typed(value, 'int')})`;
  await rv.commands.setFrame((await rv.commands.frame()) + 1);
  // @ts-expect-error: there is no such command
  await rv.commands.setFrme('ten');
  return (await createBroker({ listen: '127.0.0.1:0' })).address;
}

// @ts-expect-error: there is no such dialect
parse('1', { dialect: 'yaml' });
