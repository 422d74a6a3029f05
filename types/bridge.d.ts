import type { ParseOptions, SteveError } from './index';

export * from './connect';

export interface RequestOptions {
  timeout?: number;
  signal?: AbortSignal;
}

export type ValueOptions = RequestOptions & Pick<ParseOptions, 'partial' | 'structs'>;

/** The content of a data event is bytes. */
export type Listener = (content: string | Uint8Array, event: string) => void;

export interface Bridge {
  /** The whole value of a Mu expression. */
  query(expression: string, options?: ValueOptions): Promise<any>;
  query(strings: TemplateStringsArray, ...values: unknown[]): Promise<any>;
  /** The whole result of a Mu function. */
  call(name: string, ...args: unknown[]): Promise<any>;
  /** Runs Mu statements, and parses the reply as printed. */
  eval(code: string, options?: ValueOptions): Promise<any>;
  /** The value of a Python expression, by way of JSON. */
  python(expression: string, options?: RequestOptions): Promise<any>;
  /** Raises an event, and gives the text that its handler returned. */
  send(event: string, text?: string, options?: RequestOptions): Promise<string>;
  sendData(event: string, data: Uint8Array, contentType?: string): Promise<void>;
  /** Gives a function that unsubscribes. */
  subscribe(event: string, listener: Listener): Promise<() => Promise<void>>;
  unsubscribe(event: string, listener: Listener): Promise<void>;
  /** Resolves when Steve answers. */
  ping(options?: RequestOptions): Promise<void>;
  close(): Promise<void>;
  /** Resolves when the connection ends, with the reason unless `close` ended it. */
  readonly closed: Promise<SteveError | null>;
}

export interface ReplayServer {
  readonly host: string;
  readonly port: number;
  close(): Promise<void>;
}

/** Serves a recording over Steve's protocol. `listen` is `HOST:PORT`; port 0 picks one. */
export function replay(file: string, options?: { listen?: string }): Promise<ReplayServer>;
