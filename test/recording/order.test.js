'use strict';

const assert = require('node:assert/strict');
const { bridgeTo } = require('../support/mock-steve');
const { bridgeToReplay, replayAndBridge, replayOf } = require('../support/replay');

/** `setFrame:10 frame=10` is two exchanges, and `|` is a heading. */
function linesOf(story) {
  return story.split(' ').map((word) => {
    const [, call, argument, value] = /^(\w+)(?::(\d+))?(?:=(\d+))?$/.exec(word) ?? [];
    if (!call) return { version: 2 };
    return { call, args: argument ? [Number(argument)] : [], value: value ? Number(value) : null };
  });
}

async function act(rv, story) {
  for (const { call, args, value } of linesOf(story)) {
    assert.equal(await rv.call(call, ...args), value, `${call} in ${story}`);
  }
}

const TWO_FRAMES = 'setFrame:10 frame=10 setFrame:20 frame=20';

describe('replay answers from where the program has got to', () => {
  const CASES = {
    'as recorded': [TWO_FRAMES, TWO_FRAMES],
    'after a skip': [TWO_FRAMES, 'setFrame:20 frame=20'],
    'when it goes back': [TWO_FRAMES, 'setFrame:20 frame=20 setFrame:10 frame=10'],
    'when it reads again': [
      TWO_FRAMES,
      'setFrame:10 frame=10 frame=10 setFrame:20 frame=20 frame=20',
    ],
    'when it leaves out a change': [TWO_FRAMES, 'frame=10 frame=10'],
    'when it repeats a change': [TWO_FRAMES, 'setFrame:10 setFrame:10 frame=10'],
    'when it polls': [
      'play frame=1 frame=2 stop frame=3',
      'play frame=1 frame=2 frame=2 stop frame=3',
    ],
    'when it polls less': ['play frame=1 frame=2 stop frame=3', 'play frame=1 stop frame=3'],
    'when reads swap': [
      'frame=1 fps=24 setFrame:2 frame=2 fps=25',
      'fps=24 frame=1 setFrame:2 fps=25 frame=2',
    ],
    'when a read comes early': [`${TWO_FRAMES} fps=24`, 'setFrame:10 fps=24 frame=10'],
    'when a read comes late': ['frame=1 play setFrame:2 frame=2', 'frame=1 play frame=1'],
    'when a change is repeated in the recording': [
      `${TWO_FRAMES} setFrame:10 frame=11`,
      'setFrame:20 setFrame:10 frame=11',
    ],
    'after a change that has a value': [
      'addClip:1=7 count=1 addClip:2=8 count=2',
      'addClip:2=8 count=2',
    ],
    'in the newest session': ['frame=1 fps=24 | frame=2', 'fps=24 frame=2'],
    'in the session that has its changes': [
      'setFrame:10 frame=10 | setFrame:20 frame=20',
      'setFrame:10 frame=10',
    ],
  };
  for (const [title, [recorded, program]] of Object.entries(CASES)) {
    it(title, async () => act(await bridgeToReplay(linesOf(recorded)), program));
  }

  it('on all its connections, and from the start once they have left', async () => {
    const steve = await replayOf(linesOf(`frame=1 ${TWO_FRAMES}`));
    const [a, b] = [await bridgeTo(steve), await bridgeTo(steve)];
    await act(a, 'setFrame:20');
    await act(b, 'frame=20');
    await Promise.all([a.close(), b.close()]);
    await act(await bridgeTo(steve), 'frame=1');
  });

  it('through one connection after another, if it is continuous', async () => {
    const steve = await replayOf(linesOf('frame=1 | setFrame:2 | frame=2'), {
      continuous: true,
      strict: true,
    });
    for (const program of ['frame=1', 'setFrame:2', 'frame=2']) {
      const rv = await bridgeTo(steve);
      await act(rv, program);
      await rv.close();
    }
    steve.verify();
  });
});

describe('strict replay', () => {
  it('refuses what is out of order, and says what it expects', async () => {
    const [steve, rv] = await replayAndBridge(linesOf(TWO_FRAMES), { strict: true });
    await assert.rejects(rv.call('setFrame', 20), {
      code: 'ERR_STEVE_REMOTE',
      message: /expects \{"call":"setFrame","args":\[10\]\} on line 1/,
    });
    await act(rv, TWO_FRAMES);
    await assert.rejects(rv.call('frame'), /expects no more requests/);
    assert.deepEqual(steve.unused(), []);
    assert.throws(steve.verify, /had no answer:\n.*\[20\].*\n.*"frame"/);
  });

  it('uses only the newest session', async () => {
    const rv = await bridgeToReplay(linesOf('fps=24 | frame=2'), { strict: true });
    await assert.rejects(rv.call('fps'), /expects \{"call":"frame"\} on line 3/);
  });
});
