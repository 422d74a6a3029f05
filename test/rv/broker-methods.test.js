'use strict';

const assert = require('node:assert/strict');
const { until } = require('../support/processes');
const { brokerFor, requestLine, rpcClient } = require('../support/rpc-client');
const { freshSession } = require('../support/steve');

const PRESS_A_KEY = `
import importlib, sys, rv.qtutils
binding = "PySide2" if "PySide2" in sys.modules else "PySide6"
QtCore, QtGui = (importlib.import_module(f"{binding}.{name}") for name in ("QtCore", "QtGui"))
event = QtGui.QKeyEvent(QtCore.QEvent.KeyPress, QtCore.Qt.Key_Eacute, QtCore.Qt.NoModifier, "é")
QtCore.QCoreApplication.sendEvent(rv.qtutils.sessionGLView(), event)`;

const clientOfPlayer = async () => rpcClient(await brokerFor(await freshSession()));

describe("the broker's methods, on the real player", () => {
  it("keep a client's Python names to itself, and drop them when it leaves", async () => {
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

  it('subscribe to names and patterns, and give details and bytes', async () => {
    const client = await clientOfPlayer();
    const event = [{ $pattern: '^KEY-DOWN--', $flags: 'i' }, 'tool-data'];
    await client.askByName('subscribe', { event, subscription: 7 });
    client.socket.write(requestLine(undefined, 'python', PRESS_A_KEY));
    assert.deepEqual((await client.next()).params, {
      subscription: 7,
      event: 'key-down--é',
      content: '',
      details: { key: 0xe9, modifiers: [] },
    });
    client.socket.write(requestLine(undefined, 'sendData', 'tool-data', 'AP8=', 'a/b'));
    const { content, details } = (await client.next()).params;
    assert.deepEqual([content, details.contentType], [{ $base64: 'AP8=' }, 'a/b']);
  });

  it('send pixels, and refuse those that do not fit', async () => {
    const client = await clientOfPlayer();
    const geometry = [2, 2, 2, 2, 0, 0, 1, 1, 8, false];
    const { result: source } = await client.ask(
      'call',
      'newImageSource',
      'render',
      ...geometry,
      1,
      1,
      24,
    );
    const tile = { source, pixels: { $packed: 'uint8', $base64: 'BQY=' }, width: 2, height: 1 };
    assert.equal((await client.askByName('sendPixels', { ...tile, y: 1 })).result, null);
    assert.equal((await client.askByName('sendPixels', { ...tile, y: 2 })).error.code, -32602);
    assert.deepEqual(
      (await client.ask('properties.get', `${source}.image.1`)).result,
      [0, 0, 5, 6],
    );
  });
});
