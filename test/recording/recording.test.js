'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { typed, validate } = require('steve-parse');
const { connect, replay } = require('steve-parse/bridge');
const { bridgeTo, mockSteve } = require('../support/mock-steve');
const { WINDOWS, scratchFile, scratchFolder } = require('../support/processes');
const { bridgeToReplay, warningsOf } = require('../support/replay');

const RECORDING = { code: 'ERR_STEVE_RECORDING' };
const FORMAT_1 = '{"version":1,"event":"remote-eval","request":"next()\\n;","reply":"7"}\n';

const newFile = () => path.join(scratchFolder(), 'session.jsonl');
const linesOf = (file) => fs.readFileSync(file, 'utf8').trim().split('\n');
const steveThatSays = (replies) =>
  mockSteve((text, event) => (event === 'remote-pyeval' ? 'installed' : replies.shift()));

async function record(replies, file = newFile(), ask = (rv) => rv.eval('next()')) {
  const rv = await bridgeTo(await steveThatSays(replies), { record: file });
  while (replies.length) await ask(rv).catch(() => {});
  await rv.close();
  return file;
}

const lineFor = async (ask, reply = '=null') => linesOf(await record([reply], newFile(), ask))[1];

describe('a recording', () => {
  it('starts with a heading, and is private', async () => {
    const file = await record(['1']);
    assert.match(linesOf(file)[0], /^\{"version":2,"recorded":"20[^"]+"\}$/);
    assert.deepEqual(linesOf(file).slice(1), ['{"eval":"next()","reply":"1"}']);
    if (!WINDOWS) assert.equal(fs.statSync(file).mode & 0o777, 0o600);
  });

  const packed = (...numbers) =>
    `{"$packed":"float32","$base64":"${Buffer.from(new Float32Array(numbers).buffer).toString('base64')}"}`;
  const LINES = [
    [
      (rv) => rv.commands.setFrame(10),
      '=null',
      '{"call":"commands.setFrame","args":[10],"value":null}',
    ],
    [(rv) => rv.call('fps'), '=24.0', '{"call":"fps","value":24.0}'],
    [
      (rv) => rv.call('f', 2n ** 63n - 1n),
      '=-9223372036854775807',
      '{"call":"f","args":[9223372036854775807],"value":-9223372036854775807}',
    ],
    [
      (rv) => rv.call('f', Float32Array.of(1, 0.5), typed(2, 'float'), -0),
      `*[${packed(24, 0.5, NaN, -0)}]`,
      '{"call":"f","args":[[1.0,0.5],2.0,-0.0],"value":[[24.0,0.5,{"$float":"NaN"},-0.0]]}',
    ],
    [(rv) => rv.call('f'), '~{"$printed":"(1.0, \\"a\\")"}', '{"call":"f","value":[1.0,"a"]}'],
    [
      (rv) => rv.call('f'),
      '!{"code":"ERR_STEVE_REMOTE","message":"\\"no\\"","thrown":true}',
      '{"call":"f","error":{"code":"ERR_STEVE_REMOTE","message":"no"}}',
    ],
    [
      (rv) => rv.query`f(${'a'}, ${typed([], 'int[]')})`,
      '=1',
      '{"query":"f( __0 ,  __1 )","variables":{"__0":"a","__1":{"$type":"int[]","$value":[]}},"value":1}',
    ],
    [(rv) => rv.eval('require math'), 'void', '{"eval":"require math","reply":"void"}'],
    [
      (rv) => rv.send('ask', 'what'),
      Buffer.of(0xe9),
      '{"send":"ask","text":"what","reply":{"$base64":"6Q=="}}',
    ],
  ];
  for (const [ask, reply, line] of LINES) {
    it(`has the line ${line}`, async () => {
      assert.equal(await lineFor(ask, reply), line);
      const outcome = (rv) => ask(rv).catch(({ code, message }) => ({ code, message }));
      const live = await outcome(await bridgeTo(await steveThatSays([reply])));
      assert.deepEqual(await outcome(await bridgeToReplay(scratchFile(line))), live);
    });
  }

  it('keeps an event with the request that was running', async () => {
    const steve = await mockSteve(() => {
      steve.send('MESSAGE', 'EVENT early * a');
      steve.reply('1');
      steve.send('MESSAGE', 'EVENT late * ');
    });
    const file = newFile();
    const rv = await bridgeTo(steve, { record: file });
    await rv.eval('f()');
    await rv.ping();
    assert.deepEqual(linesOf(file).slice(1), [
      '{"eval":"f()","reply":"1","events":[{"event":"early","content":"a"}]}',
      '{"event":"late"}',
    ]);
  });

  it('keeps a reply that we cannot parse as a fixture', async () => {
    const { form, text, error } = JSON.parse(linesOf(await record(['new %form%']))[1]).fixture;
    assert.deepEqual([form, text], ['reply to next()', 'new %form%']);
    assert.equal(validate(text, { dialect: 'steve' }).code, error);
  });

  it('replays each reply in turn, byte for byte, and then the last again', async () => {
    const rv = await bridgeToReplay(await record(['1', '', Buffer.of(0x22, 0xe9, 0x22), '"é"']));
    const results = await Promise.all(
      Array.from({ length: 5 }, () => rv.eval('next()').catch((e) => e.code)),
    );
    assert.deepEqual(results, [1, 'ERR_STEVE_EMPTY', 'ERR_STEVE_ENCODING', 'é', 'é']);
  });
});

describe('recording again to one file', () => {
  it('loses nothing, and the new answers win', async () => {
    const file = await record(['1']);
    const before = fs.readFileSync(file, 'utf8');
    await record(['2'], file);
    assert.ok(fs.readFileSync(file, 'utf8').startsWith(before));
    assert.equal(await (await bridgeToReplay(file)).eval('next()'), 2);
  });

  it('wins over format 1, which still answers the rest', async () => {
    const file = await record(['2'], scratchFile(FORMAT_1 + FORMAT_1.replace('next', 'other')));
    const rv = await bridgeToReplay(file);
    assert.deepEqual([await rv.eval('other()'), await rv.eval('next()')], [7, 2]);
  });

  it('changes nothing if nothing is asked', async () => {
    const file = await record([], scratchFile(FORMAT_1));
    assert.equal(fs.readFileSync(file, 'utf8'), FORMAT_1);
  });

  it('makes one session of connections that overlap', async () => {
    const file = newFile();
    const steve = await mockSteve();
    const [a, b] = [
      await bridgeTo(steve, { record: file }),
      await bridgeTo(steve, { record: file }),
    ];
    await a.eval('1');
    await a.close();
    await b.eval('2');
    assert.deepEqual(linesOf(file).slice(1), [
      '{"eval":"1","reply":"1"}',
      '{"eval":"2","reply":"2"}',
    ]);
  });
});

describe('a line that a crash has cut', () => {
  const LINE = Buffer.from('{"call":"f","args":[{"a":"é}"}],"value":{"b":1}}');

  it('loses only itself, wherever it was cut', async () => {
    for (let length = 1; length < LINE.length; length++) {
      const file = scratchFile(Buffer.concat([Buffer.from(FORMAT_1), LINE.subarray(0, length)]));
      const warnings = await warningsOf(async () => {
        assert.equal(await (await bridgeToReplay(file)).eval('next()'), 7);
      });
      assert.match(warnings.join(), /without line 2: It was cut short/);
    }
  });

  it('does so after more has been recorded', async () => {
    const file = await record(
      ['2'],
      scratchFile(`${FORMAT_1.replace('next', 'other')}{"eval":"ne`),
    );
    const warnings = await warningsOf(async () => {
      const rv = await bridgeToReplay(file);
      assert.deepEqual([await rv.eval('other()'), await rv.eval('next()')], [7, 2]);
    });
    assert.equal(warnings.length, 1);
  });

  it('does so after 0.1.0 has recorded more', async () => {
    const file = scratchFile(`${FORMAT_1.slice(0, 30)}\n${FORMAT_1}`);
    const warnings = await warningsOf(async () => {
      assert.equal(await (await bridgeToReplay(file)).eval('next()'), 7);
    });
    assert.match(warnings.join(), /without line 1/);
  });
});

describe('a file that a person has edited', () => {
  it('may have a BOM, CRLF, blank lines, notes, and keys in any order', async () => {
    const line = '{ "value": 7, "note": "why", "args": [ 1.0 ], "call": "f" }';
    const rv = await bridgeToReplay(scratchFile(`\ufeff${line}\r\n \r\n${FORMAT_1}`));
    assert.deepEqual([await rv.call('f', 1), await rv.eval('next()')], [7, 7]);
  });

  it('may give an error as its message', async () => {
    const rv = await bridgeToReplay(scratchFile('{"call":"f","error":"no such node"}'));
    await assert.rejects(rv.call('f'), { code: 'ERR_STEVE_REMOTE', message: 'no such node' });
  });

  const MISTAKES = {
    '{"version":3}': /line 1: .*newer steve-parse/,
    '{"version":1}': /line 1: It is neither/,
    '{"version":2,"call":"f","value":1}': /starts a session/,
    '\n{"call":"f","value":1,}': /line 2: It is not JSON. There is a trailing comma/,
    '{"call":"f","value":1\n{"call":"g","value":1}': /line 1: It is not JSON/,
    '{\n  "version": 2\n}\n': /line 1: It is not JSON. Each line must be one whole/,
    '{"call":"f","vaule":1}': /needs one of "value"/,
    '{"cal":"f","value":1}': /none of the requests call, query/,
    '{"call":"f","arg":[1],"value":1}': /"call" has no "arg"/,
    '{"call":"f","args":1,"value":1}': /"args" must be an array/,
    '{"eval":"f()","value":1}': /is a "reply"/,
    '{"call":"f","error":5}': /is a message/,
    '{"event":"a","content":5}': /content is text/,
    '{"version":"2"}': /must be a number/,
    '{"call":"f","value":NaN}': /Write \{"\$float":"NaN"\}/,
    '{"version":2}\r{"call":"f","value":1}': /Each line must be one whole/,
    '[]': /one JSON object/,
  };
  for (const [content, message] of Object.entries(MISTAKES)) {
    it(`is refused for ${JSON.stringify(content)}`, () =>
      assert.rejects(replay(scratchFile(content)), { ...RECORDING, message }));
  }
});

describe('a file that cannot be used', () => {
  it('is refused', async () => {
    await assert.rejects(replay(path.join(scratchFolder(), 'missing')), RECORDING);
    const { port } = await mockSteve();
    await assert.rejects(connect({ port, record: scratchFolder() }), RECORDING);
  });

  it('ends the recording, and not the session, when the disk is full', async function () {
    if (!fs.existsSync('/dev/full')) this.skip();
    const rv = await bridgeTo(await mockSteve(), { record: '/dev/full' });
    const warnings = await warningsOf(async () => assert.equal(await rv.eval('1'), 1));
    assert.match(warnings.join(), /stops here: ENOSPC/);
    assert.equal(await rv.eval('2'), 2);
  });
});
