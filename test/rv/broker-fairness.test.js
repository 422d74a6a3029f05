'use strict';

const assert = require('node:assert/strict');
const { once } = require('node:events');
const { stringify } = require('steve-parse');
const { bridgeTo } = require('../support/mock-steve');
const { CLIPS, startPlayer } = require('../support/player');
const { CLOSE_POPUPS, COUNT_POPUPS } = require('../support/popups');
const { afterTest, until } = require('../support/processes');
const { brokerFor, requestLine, rpcClient } = require('../support/rpc-client');

const DIALOG = 'alertPanel(true, InfoAlert, "Test", "Waiting", "OK", nil, nil)';

async function setUp(options) {
  const player = await startPlayer();
  afterTest(() => player.stop());
  const broker = await brokerFor(player, options);
  const [first, second] = [await rpcClient(broker), await rpcClient(broker)];
  // A player may start with its console up.
  await first.ask('python', CLOSE_POPUPS);
  return { player, broker, first, second };
}

async function result(client, ...request) {
  const response = await client.ask(...request);
  assert.equal(response.error, undefined);
  return response.result;
}

describe('the broker, on the real player', () => {
  it("serves others during one client's dialog, and keeps that client's order", async () => {
    const { first, second } = await setUp();
    const start = await result(second, 'python', 'start = rv.commands.frame()\nstart');
    first.socket.write(
      requestLine(1, 'eval', DIALOG) + requestLine(2, 'call', 'setFrame', start + 9),
    );
    await until(() => result(second, 'python', COUNT_POPUPS));

    await result(second, 'subscribe', 'frame-changed');
    assert.equal(await result(second, 'call', 'frame'), start);
    // Its names go with it to another connection.
    assert.equal(await result(second, 'python', 'start'), start);
    assert.deepEqual(first.lines, []);

    await result(second, 'python', CLOSE_POPUPS);
    assert.deepEqual([(await first.next()).id, (await first.next()).id], [1, 2]);
    assert.equal((await second.next()).params[0], 'frame-changed');
    assert.equal(await result(second, 'call', 'frame'), start + 9);
    assert.equal(await result(second, 'python', COUNT_POPUPS), 0);
  });

  it('serves others while one client waits for its media to load', async () => {
    const { first, second } = await setUp();
    const clips = stringify(Array(25).fill(CLIPS[1]));
    const load = `addSources(${clips}); waitForProgressiveLoading()`;
    first.socket.write(requestLine(1, 'eval', load, { timeout: 0 }));
    await result(first, 'hello');
    assert.ok((await result(second, 'call', 'loadTotal')) > 0);
    await until(() => first.lines.length > 0);
    assert.equal(await result(second, 'call', 'loadTotal'), 0);
  });

  it('loses, crosses and reorders nothing among 50 clients on several connections', async () => {
    const { broker, first } = await setUp();
    const steps = Array.from({ length: 100 }, (_, i) => i);
    const talk = async (name) => {
      const client = await rpcClient(broker);
      const count = (id) => requestLine(id, 'python', `n += 1\n[${name}, n]`);
      client.socket.end(requestLine(undefined, 'python', 'n = -1') + steps.map(count).join(''));
      await client.ended;
      assert.deepEqual(
        client.lines.map((line) => JSON.parse(line).result),
        steps.map((i) => [name, i]),
      );
    };
    await Promise.all(steps.slice(0, 50).map(talk));
    const connections = (await result(first, 'call', 'remoteConnections')).length;
    assert.ok(connections > 1 && connections <= 8, `${connections}`);
    assert.equal(await result(first, 'python', COUNT_POPUPS), 0);
  });

  it('lets the artist close a window that has two of its connections', async () => {
    const player = await startPlayer();
    afterTest(() => player.stop());
    const broker = await brokerFor(player);
    const [first, second] = [await rpcClient(broker), await rpcClient(broker)];
    // Neither client makes a request that would install the agent.
    first.socket.write(requestLine(1, 'eval', DIALOG));
    await result(first, 'hello');
    assert.equal(await result(second, 'eval', 'remoteConnections().size()'), 2);
    await result(second, 'send', 'remote-pyeval', CLOSE_POPUPS);
    await first.next();
    first.socket.write(requestLine(1, 'eval', 'close()'));
    assert.deepEqual(await once(player.child, 'exit'), [0, null]);
  });

  it('keeps no connection that RV has given to another window', async () => {
    const logged = [];
    const { player, first, second } = await setUp({ log: (line) => logged.push(line) });
    const session = await result(first, 'call', 'sessionName');
    await result(first, 'eval', 'newSession(string[] {})');
    await until(async () => (await result(first, 'call', 'sessionNames')).length === 2);
    const artist = await bridgeTo(player);
    await artist.python(CLOSE_POPUPS);

    first.socket.write(requestLine(1, 'eval', DIALOG));
    await until(() => artist.python(COUNT_POPUPS));
    const waiting = result(second, 'call', 'sessionName');
    await until(() => logged.length > 0);
    assert.match(logged[0], /another window/);
    await artist.python(CLOSE_POPUPS);
    assert.equal(await waiting, session);
    assert.equal(await artist.eval('remoteApplications().size()'), 2);
  });
});
