'use strict';

const { freePort, privateEnvironment, startPlayer } = require('../support/player');
const { scratchFolder } = require('../support/processes');
const { itPassesPytest } = require('../support/pytest');

describe('the Python clients on the real player', () => {
  let player;
  let ports;
  before(async () => {
    player = await startPlayer();
    ports = { port: player.port, freePort: await freePort() };
  });
  after(() => player?.stop());

  itPassesPytest('have every method', ['test/clients/player'], () => ({
    ...privateEnvironment(scratchFolder()),
    STEVE_TEST_PLAYER: JSON.stringify(ports),
  }));
});
