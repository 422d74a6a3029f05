/// <reference lib="esnext.disposable" />

/** What was asked, as a line of a recording has it: `{ call: 'setFrame', args: [10] }`. */
export type RecordedRequest = Record<string, any>;

/** A request with its `value`, its `error`, or for `eval` and `send` its `reply`. */
export type RecordedExchange = RecordedRequest & {
  value?: any;
  error?: { code: string; message: string };
  reply?: string | Uint8Array;
};

export interface ReplayOptions {
  /** `HOST:PORT` on loopback. Port 0, the default, picks one. */
  listen?: string;
  /** Answers only the request that the recording has next. */
  strict?: boolean;
  /** For a program that connects several times: the sessions follow each other, and none starts over. */
  continuous?: boolean;
  /** Is told of each request that has no answer. */
  log?: (message: string) => void;
}

/** A function gets a command's arguments, or any other request whole. It may be async, and may throw. */
export type StubAnswer = ((...args: any[]) => unknown) | Error | {} | null | undefined;

export interface ReplayServer extends AsyncDisposable {
  readonly host: string;
  readonly port: number;
  /** With these variables, `connect()` finds this server and no RV. */
  readonly env: Record<string, string>;
  /** All that it has been asked, in order. */
  readonly requests: RecordedRequest[];
  /** The recorded exchanges that nothing has asked for. */
  unused(): RecordedExchange[];
  /** Throws if a request had no answer, or an exchange is unused. */
  verify(): void;
  /** Answers a command, or requests with these members. Gives a function that removes the stub. */
  stub(which: string | RecordedRequest, answer?: StubAnswer): () => void;
  /** Raises an event for those that have subscribed to it. */
  emit(event: string, content?: string | Uint8Array, details?: object): void;
  close(): Promise<void>;
}

/** Stands in for RV, with the answers of a recording. With none, it has only its stubs. */
export function replay(file?: string | URL | null, options?: ReplayOptions): Promise<ReplayServer>;
