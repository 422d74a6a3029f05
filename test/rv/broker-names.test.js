'use strict';

const assert = require('node:assert/strict');
const { until } = require('../support/processes');
const { brokerFor, rpcClient } = require('../support/rpc-client');
const { freshSession } = require('../support/steve');

describe("the Python names of a broker's client", () => {
  it('are its own, and are dropped when it leaves', async () => {
    const broker = await brokerFor(await freshSession());
    const [owner, other] = [await rpcClient(broker), await rpcClient(broker)];
    await owner.ask('python', 'import weakref\nkept = {1}\nrv.test_reference = weakref.ref(kept)');
    assert.deepEqual((await owner.ask('python', 'kept')).result, [1]);
    assert.equal((await other.ask('python', 'kept')).error.data.exception.type, 'NameError');

    const isDropped = async () => (await other.ask('python', 'rv.test_reference() is None')).result;
    assert.equal(await isDropped(), false);
    owner.socket.destroy();
    await until(isDropped);
    await other.ask('python', 'del rv.test_reference');
  });
});
