'use strict';
// Events on the real player, with input that is made inside it.

const assert = require('node:assert/strict');
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { setTimeout: sleep } = require('node:timers/promises');
const { connect } = require('steve-parse/bridge');
const { VERSION } = require('../../lib/remote/install');
const { startPlayer } = require('../support/player');
const { until } = require('../support/processes');
const { checkConsoleOpens, shutConsole } = require('../support/rv-console');

const INPUT = `
import sys, importlib, rv.qtutils
binding = "PySide2" if "PySide2" in sys.modules else "PySide6"
QtCore, QtGui = (importlib.import_module(f"{binding}.{name}") for name in ("QtCore", "QtGui"))
Qt, view = QtCore.Qt, rv.qtutils.sessionGLView()
modifiers = Qt.NoModifier

def key(kind, name, text=""):
    global modifiers
    if name == "Shift":
        modifiers = Qt.ShiftModifier if kind == "Press" else Qt.NoModifier
    event = QtGui.QKeyEvent(getattr(QtCore.QEvent, "Key" + kind), getattr(Qt, "Key_" + name), modifiers, text)
    QtCore.QCoreApplication.sendEvent(view, event)

def mouse(kind, x, y, held):
    at = QtCore.QPointF(x, view.height() - y)
    button = Qt.NoButton if kind == "Move" else Qt.LeftButton
    event = QtGui.QMouseEvent(getattr(QtCore.QEvent, "Mouse" + kind), at, at, button,
                              Qt.LeftButton if held else Qt.NoButton, modifiers)
    QtCore.QCoreApplication.sendEvent(view, event)

def drag(middle=lambda: None):
    mouse("Move", 100, 100, False)
    mouse("ButtonPress", 100, 100, True)
    mouse("Move", 110, 101, True)
    middle()
    mouse("Move", 120, 102, True)
    mouse("Move", 130, 103, True)
    mouse("ButtonRelease", 130, 103, False)
    mouse("Move", 131, 103, False)

handled = []
def handle(event):
    handled.append([event.name(), *event.pointer()])
`;

// A tool of the artist's, which takes the events of the left button.
const TOOL = `
rv.commands.defineMinorMode("tool", "", -5)
rv.commands.bindRegex("tool", "global", "^pointer-1-", handle, "")`;

describe('events on the real player', () => {
  let player, rv, admin;
  const hear = async (which) => {
    const heard = [];
    await rv.subscribe(which, (content, event, details) => heard.push({ event, content, details }));
    return heard;
  };
  const run = async (code) => {
    const value = await admin.python(code);
    await rv.ping();
    return value;
  };
  const agentState = (code) =>
    admin.python(`windows = sys.modules["steve_parse_${VERSION}.events"]._windows; ${code}`);

  before(async () => {
    player = await startPlayer();
    admin = await connect({ port: player.port, name: 'admin' });
    await admin.python(INPUT + TOOL);
    await checkConsoleOpens(admin);
  });
  beforeEach(async () => (rv = await connect({ port: player.port })));
  afterEach(async () => {
    await rv.close();
    if (!player.running()) return;
    await admin.commands.deactivateMode('tool');
    assert.equal(await shutConsole(admin), false);
  });
  after(async () => {
    await admin?.close();
    await player?.stop();
  });

  it('gives keys with their code and modifiers, and RV still acts on them', async () => {
    const heard = await hear([/^key-down--(é|A|right)$/, 'key-down-- ']);
    const frame = await rv.commands.frame();
    await run(`
      for name, text in ("Right", ""), ("Eacute", "é"), ("Space", " "), ("Space", " "):
          key("Press", name, text); key("Release", name, text)
      key("Press", "Shift"); key("Press", "A", "A"); key("Release", "A", "A"); key("Release", "Shift")`);
    assert.deepEqual(
      heard.map(({ event, details }) => [event, details.key, ...details.modifiers]),
      [
        ['key-down--right', 0x1000014],
        ['key-down--é', 0xe9],
        ['key-down-- ', 32],
        ['key-down-- ', 32],
        ['key-down--A', 65, 'shift'],
      ],
    );
    assert.equal(await rv.commands.frame(), frame + 1);
  });

  const drags = {
    'a drag': 'drag()',
    'a drag during which shift goes down': `
      drag(lambda: key("Press", "Shift")); key("Release", "Shift"); mouse("Move", 1, 99, False)`,
    'a double click': `
      for kind in "Press", "Release", "DblClick", "Release":
          mouse("Button" + kind, 90, 80, kind != "Release")
      mouse("Move", 1, 99, False)`,
  };
  for (const [name, gesture] of Object.entries(drags)) {
    it(`gives ${name} as the tool that takes it gets it, with or without a subscriber`, async () => {
      const handledIn = async () => {
        await run('handled.clear()');
        await run(gesture);
        return run('handled');
      };
      await admin.commands.activateMode('tool');
      const alone = await handledIn();
      const heard = await hear(/^pointer-1-/);
      assert.deepEqual(await handledIn(), alone);
      assert.ok(alone.length >= 4);
      assert.deepEqual(
        heard.map(({ event, details }) => [event, details.x, details.y]),
        alone,
      );
    });
  }

  it('gives the position, the size of the view and the buttons', async () => {
    const heard = await hear(['pointer--move', 'pointer-1--drag']);
    const [width, height] = await run('drag(); [view.width(), view.height()]');
    assert.deepEqual(
      heard.slice(0, 2).map(({ details }) => details),
      [
        { x: 100, y: 100, width, height, buttons: [], modifiers: [] },
        { x: 110, y: 101, width, height, buttons: [1], modifiers: [] },
      ],
    );
  });

  it('gives a stroke that a pushed table takes, as annotating does', async () => {
    const heard = await hear(/^pointer-1-/);
    const handled = await run(`
      rv.commands.activateMode("tool")
      rv.commands.bindRegex("tool", "draw", "^pointer-1-", handle, "")
      handled.clear(); rv.commands.pushEventTable("draw"); drag(); rv.commands.popEventTable()
      [name for name, *_ in handled]`);
    assert.equal(handled.length, 5);
    assert.deepEqual(
      heard.map(({ event }) => event),
      handled,
    );
  });

  it("leaves a handler's answer as it is", async () => {
    await hear(/./);
    await run(`
      rv.commands.activateMode("tool")
      rv.commands.bind("tool", "global", "ask", lambda event: event.setReturnContent("yes"), "")`);
    assert.equal(await rv.send('ask'), 'yes');
    assert.equal(await rv.eval('1 + 1'), 2);
  });

  it('gives a large data event whole', async () => {
    const data = Buffer.alloc(4e6, Buffer.from(Array.from({ length: 251 }, (_, i) => i)));
    const events = rv.events('blob');
    await events.ready;
    await admin.sendData('blob', data, 'x/y');
    assert.ok(data.equals((await events.next()).value.content));
  });

  it('does not feed on the requests of its own listener', async () => {
    const heard = new Set();
    let asked = 0;
    await rv.subscribe(/./, async (_, event) => {
      heard.add(event);
      asked++;
      await Promise.allSettled([rv.commands.frame(), rv.eval('1'), rv.send('remote-pyeval', '1')]);
    });
    await rv.commands.setFrame(30);
    await sleep(2500);
    const settled = asked;
    await sleep(1000);
    assert.ok(asked - settled < 5, `${asked - settled} events came to an idle RV`);
    assert.ok(heard.has('frame-changed') && heard.has('pre-render'));
    assert.deepEqual(
      [...heard].filter((name) => /^(remote-.*eval|steve-parse)/.test(name)),
      [],
    );
  });

  it('tells of other clients that come and go', async () => {
    const heard = await hear(/^remote-connection-/);
    await (await connect({ port: player.port, name: 'visitor' })).close();
    await until(() => heard.length >= 2);
    assert.deepEqual(
      heard.slice(0, 2).map(({ event, content }) => `${event} ${content.split('@')[0]}`),
      ['remote-connection-start visitor', 'remote-connection-stop visitor'],
    );
  });

  it('delivers once after a subscribe that timed out is retried', async () => {
    const heard = [];
    const listener = (content) => heard.push(content);
    const busy = rv.python('import time; time.sleep(0.3)');
    await assert.rejects(rv.subscribe('tick', listener, { timeout: 20 }), {
      code: 'ERR_STEVE_TIMEOUT',
    });
    await Promise.all([busy, rv.subscribe('tick', listener)]);
    await rv.send('tick', 'one');
    assert.deepEqual(heard, ['one']);
  });

  it('drops the subscriptions of a client that is killed, whose name the next one takes', async () => {
    const program = `require('steve-parse/bridge').connect({ port: ${player.port}, name: 'brief' })
      .then((rv) => rv.subscribe(['tick', /^pointer/], () => {})).then(() => console.log('ready'))`;
    const child = spawn(process.execPath, ['-e', program]);
    await once(child.stdout, 'data');
    assert.equal(await agentState('len(windows)'), 1);
    child.kill('SIGKILL');
    while ((await agentState('len(windows)')) > 0) await sleep(20);

    const next = await connect({ port: player.port, name: 'brief' });
    await next.subscribe('other', () => {});
    const sent = await next.python(`
      sent, send = [], rv.commands.remoteSendEvent
      rv.commands.remoteSendEvent = lambda *args: sent.append(args[2])
      try:
          rv.commands.sendInternalEvent("tick", ""); rv.commands.sendInternalEvent("other", "")
      finally:
          rv.commands.remoteSendEvent = send
      sent`);
    await next.close();
    assert.deepEqual(sent, ['{"event":"other"}']);
  });

  it('gives each client the events of its own window', async () => {
    const other = await startPlayer();
    const first = await connect({ port: other.port });
    try {
      const heard = [];
      await first.subscribe('tick', (content) => heard.push(`first ${content}`));
      await first.eval('newSession(string[] {})');
      await until(async () => (await first.commands.sessionNames()).length === 2);
      const second = await connect({ port: other.port });
      assert.notEqual(await second.commands.sessionName(), await first.commands.sessionName());
      await second.subscribe('tick', (content) => heard.push(`second ${content}`));
      await first.send('tick', '1');
      await second.send('tick', '2');
      await second.close();
      await first.send('tick', '3');
      assert.deepEqual(heard, ['first 1', 'second 2', 'first 3']);
    } finally {
      await first.close();
      await other.stop();
    }
  });

  it('lets RV quit cleanly while it watches the mouse', async () => {
    await hear(/./);
    await run('drag()');
    // RV crashes by itself if two clients are connected when its window closes.
    await admin.python('QtCore.QTimer.singleShot(1000, rv.qtutils.sessionWindow().close)');
    await admin.close();
    assert.deepEqual(await once(player.child, 'exit'), [0, null]);
  });
});
