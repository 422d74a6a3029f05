import type { ConnectOptions, LaunchOptions, PlayerProcess } from './connect';

export interface BrokerOptions {
  /** `HOST:PORT`, or the bridge's options. Without it, a running RV is found. */
  connect?: string | ConnectOptions;
  /** Starts an RV to serve, as the bridge's `launch` does. */
  launch?: Pick<LaunchOptions, 'command' | 'args' | 'env'>;
  /** `HOST:PORT`, or the path of a Unix socket. The default is 127.0.0.1:45140. */
  listen?: string;
  /** What clients must present first. Needed for any address but loopback. */
  token?: string;
  /** The most connections to RV: 8, or 1 for an RV on another host. With `record` it is 1. */
  connections?: number;
  /** A file to append requests and replies to. */
  record?: string;
  /** Told when Steve is lost and found again. */
  log?: (message: string) => void;
}

export interface Broker {
  /** `HOST:PORT`, or the socket's path. */
  readonly address: string;
  /** The RV that `launch` started. It outlives the broker. */
  readonly process?: PlayerProcess;
  close(): Promise<void>;
}

export function createBroker(options?: BrokerOptions): Promise<Broker>;
