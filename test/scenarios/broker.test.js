'use strict';

const assert = require('node:assert/strict');
const { createBroker } = require('steve-parse/broker');
const { rpcClient } = require('../support/rpc-client');
const { openSteve, target } = require('../support/steve');

const SOURCE = 'sourceGroup000001_source';
const PROPERTY = `${SOURCE}.tool.values`;

const packed = (numbers) => ({
  $packed: 'float32',
  $base64: Buffer.from(Float32Array.from(numbers).buffer).toString('base64'),
});

describe("scenario: the broker's methods", () => {
  let steve;
  let broker;
  let client;

  before(async () => {
    steve = await openSteve('broker');
    broker = await createBroker({ connect: { port: steve.port }, listen: '0', connections: 1 });
  });
  beforeEach(async () => (client = await rpcClient(broker)));
  after(async () => {
    await broker?.close();
    await steve?.close();
  });

  async function result(method, params) {
    const response = await client.askByName(method, params);
    assert.equal(response.error, undefined);
    return response.result;
  }

  it('call takes arguments by position and by keyword', async () => {
    assert.equal(await result('call', ['setFrame', 10]), null);
    assert.equal(await result('call', { name: 'frame', timeout: 20_000 }), 10);
    await result('call', { name: 'setFrame', named: { frame: 12 } });
    assert.equal(await result('call', ['frame']), 12);
    const info = await result('call', { name: 'nodeRangeInfo', args: [SOURCE] });
    assert.deepEqual([info.$type, info.end], ['NodeRangeInfo', 48]);
  });

  it('call refuses a wrong argument as invalid params, with the signature', async () => {
    const { error } = await client.ask('call', 'setFrame', 10.5);
    assert.equal(error.code, -32602);
    assert.match(error.message, /setFrame.*int frame/s);
    for (const wrong of [{ args: 5 }, { named: [] }, { partial: 'yes' }]) {
      assert.equal(
        (await client.askByName('call', { name: 'frame', ...wrong })).error.code,
        -32602,
      );
    }
  });

  it('query takes variables, with stand-ins among them', async () => {
    const variables = { kind: 'RVFileSource', x: { $float: 'NaN' }, v: packed([0.5, 2]) };
    variables.none = { $type: 'string[]', $value: [] };
    const code = '(nodesOfType(kind).size(), x, v, none)';
    assert.deepEqual(await result('query', [code, { variables }]), [
      2,
      { $float: 'NaN' },
      [0.5, 2],
      [],
    ]);
  });

  it('python takes variables, captures output, and reports an exception', async () => {
    const params = { code: 'print(n)\nn * 2', variables: { n: 21 }, capture: true };
    assert.deepEqual(await result('python', params), { value: 42, output: '21\n' });
    const { data } = (await client.ask('python', 'n\n1 / 0')).error;
    assert.equal(data.exception.type, 'ZeroDivisionError');
    assert.match(data.exception.traceback, /line 2/);
  });

  it('describes functions and modules', async () => {
    const { functions, constants } = await result('describeModule', { name: 'extra_commands' });
    assert.ok(JSON.stringify(functions).includes('uiName') && constants);
    await result('eval', ['\\: broker_twice (int; int x) { x * 2; }']);
    const { overloads } = await result('describe', ['broker_twice']);
    assert.equal(overloads[0].parameters[0].name, 'x');
    assert.match((await client.ask('describe', 'setFrme')).error.message, /setFrame/);
  });

  it('sets, gets and dumps properties, packed only for a client that asks', async () => {
    const values = Array.from({ length: 300 }, (_, i) => i / 4);
    await result('properties.set', [PROPERTY, packed(values), { width: 3 }]);
    assert.equal((await result('call', ['propertyInfo', PROPERTY])).dimensions[0], 3);
    assert.deepEqual((await result('properties.dump', { nodes: [SOURCE] }))[PROPERTY], values);
    await result('hello', { packed: true });
    // A recording holds plain numbers.
    const expected = target.live ? packed(values) : values;
    assert.deepEqual(await result('properties.get', { name: PROPERTY }), expected);
  });
});
