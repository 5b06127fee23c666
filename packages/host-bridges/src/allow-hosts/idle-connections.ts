/** In the whole process, however many outbounds it has: each is a descriptor, and a program picks the names. */
const mostIdle = 64;

interface Closable {
  close(): void;
}

/** All that are idle, the one that has been so longest first. */
const all = new Map<Closable, IdleConnections<Closable>>();

/** One outbound's connections that are kept for a next request. */
export class IdleConnections<Connection extends Closable> {
  readonly #keys = new Map<Connection, string>();

  keep(connection: Connection, key: string): void {
    this.#keys.set(connection, key);
    all.set(connection, this);
    const [oldest] = all;
    if (oldest && all.size > mostIdle) oldest[1].drop(oldest[0]);
  }

  /** The most recent, which the server is least likely to have closed. */
  take(key: string): Connection | undefined {
    const [connection] = [...this.#keys].findLast((entry) => entry[1] === key) ?? [];
    if (connection) this.#forget(connection);
    return connection;
  }

  /** Closes the connection, if it is idle. */
  drop(connection: Connection): void {
    if (this.#forget(connection)) connection.close();
  }

  dropAll(): void {
    for (const connection of this.#keys.keys()) this.drop(connection);
  }

  #forget(connection: Connection): boolean {
    all.delete(connection);
    return this.#keys.delete(connection);
  }
}
