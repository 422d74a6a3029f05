'use strict';
// Builds a playlist in an RV of its own, brightens each clip by some stops, and saves the session.
//
//   node examples/playlist.js dailies.rv 0.5 sh010.mov 'sh020.#.exr'

const path = require('node:path');
const { launch } = require('steve-parse/bridge');

async function main() {
  const [session, stops, ...clips] = process.argv.slice(2);
  const rv = await launch();
  try {
    const groups = [];
    for (const clip of clips) {
      const source = await rv.commands.addSourceVerbose([clip]);
      const [color] = await rv.extra_commands.associatedNodes('RVColor', source);
      await rv.properties.set(`${color}.color.exposure`, Array(3).fill(Number(stops)));
      groups.push(await rv.commands.nodeGroup(source));
    }

    const playlist = await rv.commands.newNode('RVSequenceGroup', 'playlist');
    await rv.commands.setNodeInputs(playlist, groups);
    await rv.commands.setViewNode(playlist);
    await rv.commands.saveSession(path.resolve(session));
    console.log(`Saved ${await rv.commands.frameEnd()} frames.`);
  } finally {
    await rv.close();
    rv.process.kill();
  }
}

main();
