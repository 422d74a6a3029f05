import type { Commands, ExtraCommands } from './commands-openrv';
import type { Tagged, Typed as TypedValue } from './index';

export * from './commands-openrv';

/** What a parameter of each Mu type takes. RV checks ranges and lengths, and that an int is whole. */
export namespace Mu {
  type Typed = TypedValue;
  type Bool = boolean | Typed;
  type Number = number | bigint | Typed;
  type String = string | Typed;
  type Array<Item> = readonly Item[] | Typed;
  type Numbers = Array<Number> | (ArrayBufferView & ArrayLike<number | bigint>);
  type Object = { $type: string; [field: string]: any } | Typed;
  /** A function, a regex, a Qt object: what Mu shows only as text. */
  type Printed = Tagged;
}

/** The output of `steve-parse stubs` fills this in, and so takes the place of OpenRV's. */
export interface OwnModules {}

export type Modules = OwnModules extends { commands: unknown; extra_commands: unknown }
  ? OwnModules
  : { commands: Commands; extra_commands: ExtraCommands };
