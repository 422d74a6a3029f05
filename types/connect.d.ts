import type { Bridge } from './bridge';
import type { SteveError } from './index';

/** A running RV that has networking on. */
export interface Player {
  pid: number;
  port: number;
  /** Its `-networkTag`, or `''`. */
  tag: string;
}

export interface ConnectOptions {
  /** The default is 127.0.0.1. */
  host?: string;
  /** Without it, a running RV is found by its port file. */
  port?: number;
  /** The `-networkTag` of the RV to find. Without it: the newest untagged RV, or the only RV. */
  tag?: string;
  /** What RV calls this client: `steve-parse`. It gets a suffix only while it is in use. */
  name?: string;
  /** Milliseconds for connecting, and the default for each request: 30,000. 0 is no limit. */
  timeout?: number;
  /** Aborts connecting, and reconnecting. */
  signal?: AbortSignal;
  /** Keep trying until `timeout`, for an RV that is not there yet. */
  wait?: boolean;
  /** Return to the same RV whenever the connection is lost. */
  reconnect?: boolean;
  /** With `reconnect`, called at each loss. */
  onDisconnect?: (reason: SteveError) => void;
  /** With `reconnect`, called at each return. */
  onReconnect?: () => void;
  /** A file to append requests and replies to. */
  record?: string;
}

export interface LaunchOptions extends Omit<ConnectOptions, 'host' | 'port' | 'wait'> {
  /** RV's executable. The default is found as RV's own tools find it. No shell is used. */
  command?: string;
  /** Media and options for RV. */
  args?: readonly string[];
  /** Its `-networkTag`. The default is one of its own; `''` is none. */
  tag?: string;
  /** Variables to add to this program's. `undefined` takes one away. */
  env?: Record<string, string | undefined>;
  /** Milliseconds until RV must be ready: 120,000. If given, also the default for each request. */
  timeout?: number;
}

/** A Node `ChildProcess`, of which this is the part that needs none of Node's types. */
export interface PlayerProcess {
  readonly pid?: number;
  readonly exitCode: number | null;
  readonly signalCode: string | null;
  kill(signal?: any): boolean;
  on(event: 'exit', listener: (exitCode: number | null, signal: string | null) => void): this;
  once(event: 'exit', listener: (exitCode: number | null, signal: string | null) => void): this;
}

export interface LaunchedBridge extends Bridge {
  /** It keeps running after `close()`, and after this program ends. */
  readonly process: PlayerProcess;
}

export function connect(options?: ConnectOptions): Promise<Bridge>;

/** The RVs that are running on this machine, newest first. */
export function list(): Player[];

/** Starts RV, and resolves once it answers and its media has loaded. */
export function launch(options?: LaunchOptions): Promise<LaunchedBridge>;
