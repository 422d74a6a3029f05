'use strict';
// Keeps one player on the frame of another, also after either has restarted.
//
//   rv -network -networkTag left a.mov &
//   rv -network -networkTag right b.mov &
//   node examples/in-step.js left right

const { connect } = require('steve-parse/bridge');

async function main() {
  const [leader, follower] = await Promise.all(
    process.argv
      .slice(2, 4)
      .map((tag) => connect({ tag, wait: true, reconnect: true, onReconnect: follow })),
  );

  // Changes that come during a move need only one more, so a slow follower never falls behind.
  let [moving, stale] = [false, false];
  async function follow() {
    stale = true;
    if (moving) return;
    for (moving = true; stale;) {
      stale = false;
      try {
        await follower.commands.setFrame(await leader.commands.frame());
      } catch (error) {
        console.error(/** @type {Error} */ (error).message);
      }
    }
    moving = false;
  }

  await leader.subscribe('frame-changed', follow);
  await follow();
  console.log('In step. Ctrl-C ends this.');
}

main();
