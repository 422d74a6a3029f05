/** Text, or its UTF-8 bytes. A Buffer is a Uint8Array. */
export type Input = string | Uint8Array;

export interface ParseOptions {
  /** `'auto'`, the default, reads JSON and Steve, and refuses a Windows path that could be either. */
  dialect?: 'auto' | 'json' | 'steve';
  /** Field names for structs, in printed order: `{ Shot: ['name', 'fps'] }`. */
  structs?: Readonly<Record<string, readonly string[]>>;
  /** Return what was printed of a reply that is not whole. */
  partial?: boolean;
  /** Keep JSON's large integers exact, as BigInts. Steve's always are. */
  bigint?: boolean;
}

/** A struct without field names, a union tag, or a value that Steve shows only as text. */
export interface Tagged {
  $type: string;
  $values: any[];
}

export interface Token {
  /** Such as `NUMBER`, `STRING`, `NAME`, `{` or `UNKNOWN`. */
  type: string;
  text: string;
  line: number;
  column: number;
  offset: number;
}

export type ErrorCode =
  | 'ERR_STEVE_ABORTED'
  | 'ERR_STEVE_AMBIGUOUS'
  | 'ERR_STEVE_ARGUMENT'
  | 'ERR_STEVE_AUTH'
  | 'ERR_STEVE_BINARY'
  | 'ERR_STEVE_CLOSED'
  | 'ERR_STEVE_CONNECT'
  | 'ERR_STEVE_LAUNCH'
  | 'ERR_STEVE_EMPTY'
  | 'ERR_STEVE_ENCODING'
  | 'ERR_STEVE_INCOMPLETE'
  | 'ERR_STEVE_LIMIT'
  | 'ERR_STEVE_LISTEN'
  | 'ERR_STEVE_MEMORY'
  | 'ERR_STEVE_PROTOCOL'
  | 'ERR_STEVE_RECORDING'
  | 'ERR_STEVE_REMOTE'
  | 'ERR_STEVE_STRUCT'
  | 'ERR_STEVE_SYNTAX'
  | 'ERR_STEVE_TIMEOUT'
  | 'ERR_STEVE_VALUE';

/** Testing `code` narrows it. */
export type SteveError =
  SteveSyntaxError | (SteveErrorFields & { code: Exclude<ErrorCode, 'ERR_STEVE_SYNTAX'> });

export type SteveSyntaxError = SteveErrorFields &
  Required<Pick<SteveErrorFields, 'line' | 'column' | 'offset' | 'excerpt' | 'hash'>> & {
    code: 'ERR_STEVE_SYNTAX';
  };

/** Whether something that was thrown is an error of this package, with this code if one is given. */
export function isSteveError<Code extends ErrorCode = ErrorCode>(
  value: unknown,
  code?: Code,
): value is SteveError & { code: Code };

export interface SteveErrorFields extends Error {
  code: ErrorCode;
  /** From 1. */
  line?: number;
  /** From 1, in UTF-16 units. */
  column?: number;
  /** An index into the string or the bytes that were given. */
  offset?: number;
  /** Two lines: the text around the place, and a caret. */
  excerpt?: string;
  /** The likely cause of a syntax error, if it is a common one. */
  hint?: string;
  /** For syntax errors. */
  hash?: JisonHash;
  /** From the bridge: what Steve answered. */
  reply?: string;
  /** From `python`: what was raised. The traceback has the code's own line numbers. */
  exception?: { type: string; message: string; traceback: string };
  /** From `connect`, when it finds no RV to take: those that are running. */
  players?: { pid: number; port: number; tag: string }[];
  /** From `launch`: how RV ended, and the last of what it printed. */
  exitCode?: number | null;
  signal?: string | null;
  /** Also from `python` with `capture`: what the code had printed. */
  output?: string;
}

export interface JisonHash {
  text: string;
  token: string | null;
  /** From 0. */
  line: number;
  loc: { first_line: number; last_line: number; first_column: number; last_column: number };
  expected: string[];
}

/** A second argument that is not an object is ignored, so `texts.map(parse)` works. */
export function parse(input: Input, options?: ParseOptions | number): any;

export function toJSON(input: Input, options: ParseOptions & { bytes: true }): Uint8Array;
export function toJSON(input: Input, options?: ParseOptions & { bytes?: false }): string;

/** `null`, or the error that `parse` would throw. */
export function validate(input: Input, options?: ParseOptions): SteveError | null;

export function tokenize(input: Input, options: ParseOptions & { positions: true }): Token[];
export function tokenize(input: Input, options?: ParseOptions & { positions?: false }): string[];

export function format(input: Input, options?: ParseOptions & { indent?: number | string }): string;

/** Writes a value as Mu source. */
export function stringify(value: unknown, type?: string): string;

export interface Typed {
  readonly value: unknown;
  readonly type: string;
}

/** Gives a value its Mu type where `stringify` is called for you: in `call` and `query`. */
export function typed(value: unknown, type: string): Typed;

export interface LinesOptions extends ParseOptions {
  /** Gets the error of each bad line, and reading goes on. By default the first one is thrown. */
  onError?: (error: SteveError) => unknown;
}

export function parseLines(
  source: AsyncIterable<Input> | Iterable<Input> | Input,
  options?: LinesOptions,
): AsyncGenerator<any, void, undefined>;

export class Parser {
  yy: {
    parseError?: (this: Parser, message: string, hash: JisonHash) => void;
    [name: string]: unknown;
  };
  readonly Parser: typeof Parser;
  parse(input: Input, options?: ParseOptions | number): any;
  parseError(message: string, hash: JisonHash): void;
}

export const parser: Parser;

/** Parses the file that `args[1]` names. */
export function main(args: readonly string[]): any;
