// What must compile against the shipped declarations, and what must not.
import { typed } from 'steve-parse';
import { connect } from 'steve-parse/bridge';
import type { NodeRangeInfo } from 'steve-parse/bridge';

/** Compiles only if the value's type is T, and not `any`. */
declare function is<T>(): <V extends T>(value: 0 extends 1 & V ? never : V) => void;

await using rv = await connect();
const { commands, extra_commands } = rv.with({ timeout: 0 });

// @ts-expect-error: there is no such command
await rv.commands.setFrme(10);
// @ts-expect-error: a frame is a number
await rv.commands.setFrame('ten');
// @ts-expect-error: the frame is missing
await commands.setFrame();
// @ts-expect-error: a nil would crash RV
await commands.nodeType(null);
// @ts-expect-error: there is no such constant
await commands.setPlayMode(commands.PlayTwice);
// @ts-expect-error: a string is no array of strings
await commands.addSources('a.mov');
// @ts-expect-error: bytes are no strings
await commands.addSources(new Uint8Array(1));
// @ts-expect-error: the struct lacks fields
await commands.defineModeMenu('mode', [{ label: 'a' }]);
// @ts-expect-error: the payload is not that of the tag
await commands.writeSetting('a', 'b', { $type: 'SettingsValue.Int', $values: ['one'] });
// @ts-expect-error: only Mu code can make an event
await commands.popupMenu({});

await commands.setFrame(10n);
await commands.setFrame(typed(10, 'int'));
await commands.setPlayMode(commands.PlayOnce);
await commands.addSource('a.mov', null);
await commands.alertPanel(true, commands.InfoAlert, 'title', 'text', 'OK', null, null);
await commands.addSource(['a.mov', 'a.wav'] as const);
await commands.nodeType(typed(null, 'string'));
await commands.setNodeInputs('node', []);
await commands.setFloatProperty('name', new Float32Array(3), true);
await commands.setByteProperty('name', new Uint8Array(3));
await commands.imagesAtPixel(await commands.viewSize());
const headers = [['Accept', 'text/plain']];
await commands.httpGet('url', headers, 'event');
await commands.bind('mode', 'global', 'event', 'tools.onEvent');
await commands.defineModeMenu('mode', [
  { label: 'a', actionHook: 'tools.run', key: null, stateHook: null, subMenu: null },
]);
await commands.writeSettings('a', 'b', [1, 2.5]);
await extra_commands.displayFeedback('hi', 2);

is<number>()(await commands.frame());
is<string>()(await extra_commands.uiName(await commands.viewNode()));
is<string>()((await commands.sources())[0][0]);
is<number | bigint>()((await commands.cacheInfo())[0]);
is<NodeRangeInfo>()(await commands.nodeRangeInfo('node'));
is<string>()((await commands.sourceMediaInfo('node')).viewInfos[0].layers[0].name);
// @ts-expect-error: there is no such field
(await commands.nodeRangeInfo('node')).last;

const setting = await commands.readSetting('a', 'b', 0);
if (setting.$type === 'SettingsValue.StringArray') is<string[]>()(setting.$values[0]);
await commands.writeSetting('a', 'b', setting);

is<string[]>()(await rv.query<string[]>('nodes()'));
is<number>()(await rv.query<number>`frame() + ${1}`);
// @ts-expect-error: the value is what the query was said to give
is<string>()(await rv.query<number>('frame()'));
