/// <reference lib="esnext.disposable" />
import type { Modules } from './commands';
import type { ParseOptions, SteveError, Typed } from './index';

export * from './commands';
export * from './connect';
export * from './replay';

export interface RequestOptions {
  timeout?: number;
  signal?: AbortSignal;
}

export type ValueOptions = RequestOptions & Pick<ParseOptions, 'partial' | 'structs'>;

export interface QueryOptions extends ValueOptions {
  /** Values that the code can use by name. They travel as data. */
  variables?: Readonly<Record<string, unknown>>;
}

export interface PythonOptions extends RequestOptions {
  /** Values that the code can use by name. They travel as data. */
  variables?: Readonly<Record<string, unknown>>;
  /** Gives `{ value, output }`, with what the code printed. */
  capture?: boolean;
}

export interface PropertyOptions extends RequestOptions {
  /** For a new property. Without it, the values tell. */
  type?: 'float' | 'half' | 'int' | 'byte' | 'string';
  /** For a new property: how many values make one element. The default is 1. */
  width?: number;
}

export interface PixelOptions extends RequestOptions {
  /** Of these pixels, which may be a part of the image. */
  width: number;
  height: number;
  /** Where their lower left corner goes. The default is 0, 0. */
  x?: number;
  y?: number;
  /** The default is the source's first. */
  frame?: number;
  layer?: string;
  view?: string;
  /** Only `half` needs saying, for a Uint16Array. */
  type?: 'byte' | 'short' | 'half' | 'float';
}

export type AnyOptions = QueryOptions & PythonOptions & PropertyOptions;

export type PropertyValues = number[] | string[];

export interface Properties {
  /** The values of `node.component.property`, flat whatever its width. */
  get<T extends PropertyValues = any[]>(name: string, options?: ValueOptions): Promise<T>;
  /** Resizes the property to fit, and creates it if it is missing. */
  set(
    name: string,
    values: number | string | Typed | ArrayLike<number | string | ArrayLike<number>>,
    options?: PropertyOptions,
  ): Promise<void>;
  /** The values of every property of these nodes, or of all nodes, by full name. */
  dump(...nodes: string[]): Promise<Record<string, PropertyValues | null>>;
}

export interface Overload {
  /** Such as `void setFrame(int frame)`. */
  signature: string;
  returns: string;
  /** A `default` is as Mu prints it. */
  parameters: { name: string; type: string; default?: string }[];
}

export interface Description {
  /** With its module, such as `commands.setFrame`. */
  name: string;
  overloads: Overload[];
  /** The running RV's own, or empty. */
  help: string;
}

export interface ModuleDescription {
  functions: Record<string, Overload[]>;
  constants: Record<string, unknown>;
  /** The structs and unions in the signatures: the type of each field, or of each tag's payload. */
  types: Record<string, { fields: Record<string, string> } | { tags: Record<string, string> }>;
}

/** An event's exact name, a pattern, or several. */
export type Which = string | RegExp | readonly (string | RegExp)[];

/** Each kind of event has some of these. */
export interface EventDetails {
  /** The code point of the key's character, or else Qt's code for the key. */
  key?: number;
  modifiers?: ('shift' | 'control' | 'alt' | 'meta' | 'keypad')[];
  /** The pointer's position, from the lower left of a view of this `width` and `height`. */
  x?: number;
  y?: number;
  width?: number;
  height?: number;
  /** 1 is the left one, 2 the middle and 3 the right. */
  buttons?: number[];
  /** Who raised it: `NAME@HOST` for a network client. */
  sender?: string;
  /** Of a data event. */
  contentType?: string;
}

export interface SteveEvent {
  event: string;
  /** Bytes for a data event, and for text that is not UTF-8. */
  content: string | Uint8Array;
  details: EventDetails;
}

// As a method, it lets a listener that knows its event declare `content` a string.
export type Listener = {
  listener(content: string | Uint8Array, event: string, details: EventDetails): void;
}['listener'];

export interface EventStream extends AsyncIterableIterator<SteveEvent>, AsyncDisposable {
  /** Resolves once RV forwards the events. */
  readonly ready: Promise<void>;
  /** Unsubscribes, as leaving a `for await` does. */
  return(): Promise<IteratorResult<SteveEvent, undefined>>;
}

export interface Bridge extends AsyncDisposable {
  /** RV's `commands`, named as in its Python. */
  readonly commands: Modules['commands'];
  readonly extra_commands: Modules['extra_commands'];
  readonly properties: Properties;
  /** The same API on the same connection, with these options on every request. */
  with(options: ValueOptions): this;
  /** The result of a Mu function. The arguments are checked against its signature. */
  call<T = any>(name: string, ...args: unknown[]): Promise<T>;
  /** The value of the last statement of some Mu. */
  query<T = any>(code: string, options?: QueryOptions): Promise<T>;
  query<T = any>(strings: TemplateStringsArray, ...values: unknown[]): Promise<T>;
  /** Runs Mu statements, whose definitions last, and parses the reply as printed. */
  eval<T = any>(code: string, options?: ValueOptions): Promise<T>;
  /** Runs Python statements, and gives the value of a closing expression. */
  python<T = any>(
    code: string,
    options: PythonOptions & { capture: true },
  ): Promise<{ value: T; output: string }>;
  python<T = any>(code: string, options?: PythonOptions): Promise<T>;
  describe(name: string, options?: RequestOptions): Promise<Description>;
  describeModule(name: string, options?: RequestOptions): Promise<ModuleDescription>;
  /** Raises an event, and gives the text that its handler returned. */
  send(event: string, text?: string, options?: RequestOptions): Promise<string>;
  sendData(
    event: string,
    data: Uint8Array,
    contentType?: string,
    options?: RequestOptions,
  ): Promise<void>;
  /** Puts pixels, in rows from the bottom up, into an image source given by its node or its name. */
  sendPixels(
    source: string,
    pixels: ArrayBufferView & { length: number },
    options: PixelOptions,
  ): Promise<void>;
  /** Gives a function that unsubscribes. So does the signal. */
  subscribe(
    which: Which,
    listener: Listener,
    options?: RequestOptions,
  ): Promise<() => Promise<void>>;
  unsubscribe(which: Which, listener: Listener): Promise<void>;
  /** The next event. Without a `timeout`, it waits for as long as that takes. */
  once(which: Which, options?: RequestOptions): Promise<SteveEvent>;
  /** The events from now on. `timeout` is the longest wait for each. */
  events(which: Which, options?: RequestOptions): EventStream;
  /** Resolves when Steve answers. */
  ping(options?: RequestOptions): Promise<void>;
  close(): Promise<void>;
  /** Resolves when the connection ends, with the reason unless `close` ended it. */
  readonly closed: Promise<SteveError | null>;
}
