import { type Bytes, copyOf, type Stored } from "./memory.js";
import { Rules } from "./rules.js";
import { type SaveCalls, Saved } from "./saved.js";

/** @internal */
export interface DrawCalls<Kind extends string> extends SaveCalls<Kind> {
  rules(value: Stored<Kind>): Bytes<"rules">;
  toText(value: Stored<Kind>): string;
  svg(value: Stored<Kind>): string;
}

/** A part of a game: it has rules, saves and drawings. */
export abstract class Drawn<Kind extends string> extends Saved<Kind> {
  /** @internal */
  abstract override get calls(): DrawCalls<Kind>;

  get rules(): Rules {
    return new Rules(this.calls.rules(this));
  }

  /** An equal object that changes independently. */
  copy(): this {
    return this.withState(copyOf(this));
  }

  /** A picture as SVG. It shows what `toString` shows. */
  svg(): string {
    return this.calls.svg(this);
  }

  /** A drawing as text. */
  override toString(): string {
    return this.calls.toText(this);
  }
}
