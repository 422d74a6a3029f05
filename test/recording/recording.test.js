'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { validate } = require('steve-parse');
const { connect, replay } = require('steve-parse/bridge');
const { bridgeTo, mockSteve } = require('../support/mock-steve');
const { afterTest, scratchFile, scratchFolder } = require('../support/processes');

const RECORDING = { code: 'ERR_STEVE_RECORDING' };
const entriesOf = (file) => fs.readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);

async function record(replies, file = path.join(scratchFolder(), 'session.jsonl')) {
  const steve = await mockSteve(() => replies.shift());
  const bridge = await bridgeTo(steve, { record: file });
  while (replies.length) await bridge.eval('next()').catch(() => {});
  await bridge.close();
  return file;
}

async function bridgeToReplay(file) {
  const steve = await replay(file);
  afterTest(() => steve.close());
  return bridgeTo(steve);
}

describe('recordings', () => {
  it('are appended to, and private', async () => {
    const file = await record(['2'], await record(['1']));
    const expected = ['1', '2'].map((reply) => [1, 'remote-eval', 'next()\n;', reply]);
    assert.deepEqual(
      entriesOf(file).map((e) => [e.version, e.event, e.request, e.reply]),
      expected,
    );
    assert.equal(fs.statSync(file).mode & 0o777, 0o600);
  });

  it('keep a reply that we cannot parse as a fixture', async () => {
    const [{ form, text, error }] = entriesOf(await record(['new %form%']));
    assert.deepEqual([typeof form, text], ['string', 'new %form%']);
    assert.equal(validate(text, { dialect: 'steve' }).code, error);
  });

  it('replay each reply in turn, byte for byte, and then the last again', async () => {
    const bridge = await bridgeToReplay(
      await record(['1', '', Buffer.of(0x22, 0xe9, 0x22), '"é"']),
    );
    const results = await Promise.all(
      Array.from({ length: 5 }, () => bridge.eval('next()').catch((e) => e.code)),
    );
    assert.deepEqual(results, [1, 'ERR_STEVE_EMPTY', 'ERR_STEVE_ENCODING', 'é', 'é']);
    await assert.rejects(bridge.eval('other()'), {
      code: 'ERR_STEVE_REMOTE',
      message: /recording has no/,
    });
  });

  it('open in format 1, as an editor may have saved it', async () => {
    const line = '{"version":1,"event":"remote-eval","request":"frame()\\n;","reply":"7"}';
    const bridge = await bridgeToReplay(scratchFile(`\ufeff${line}\r\n\r\n`));
    assert.equal(await bridge.eval('frame()'), 7);
  });

  it('say what is wrong with a file', async () => {
    const messages = {
      '{"version":2}': /newer steve-parse/,
      '{"version":1}': /entry 1/,
      '\n{"vers': /line 2/,
    };
    for (const [content, message] of Object.entries(messages)) {
      await assert.rejects(replay(scratchFile(content)), { ...RECORDING, message });
    }
    await assert.rejects(replay(path.join(scratchFolder(), 'missing')), RECORDING);
    await assert.rejects(
      connect({ port: (await mockSteve()).port, record: scratchFolder() }),
      RECORDING,
    );
  });
});
