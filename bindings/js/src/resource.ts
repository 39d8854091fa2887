/// <reference lib="esnext.disposable" preserve="true" />
import { betweenCalls } from "./calls.js";
import { mismatch } from "./checks.js";
import { TilewayError } from "./error.js";

// Where the runtime has no `using`, compilers that translate it look for this symbol.
(Symbol as { dispose?: symbol }).dispose ??= Symbol.for("Symbol.dispose");

type Destroy = (handle: number) => void;

const forgotten = new FinalizationRegistry<[Destroy, number]>(([destroy, handle]) => destroy(handle));

/**
 * An object with memory in the engine. Release it with `using` or `dispose()`, in any order: each object keeps
 * alive whatever it needs. The garbage collector releases a forgotten one, but perhaps late.
 */
export abstract class Resource implements Disposable {
  #handle: number;
  readonly #kind: string;
  readonly #destroy: Destroy;

  /** @internal */
  protected constructor(kind: string, handle: number, destroy: Destroy, key: typeof internal) {
    if (key !== internal)
      throw new TilewayError("invalid_argument", `use a function to make a ${kind}, not \`new\``);
    this.#kind = kind;
    this.#handle = handle;
    this.#destroy = destroy;
    forgotten.register(this, [destroy, handle], this);
  }

  /** @internal */
  get handle(): number {
    if (this.#handle === 0) throw new TilewayError("disposed", `this ${this.#kind} has been disposed of`);
    return this.#handle;
  }

  get disposed(): boolean {
    return this.#handle === 0;
  }

  /** Releases the memory. Any later use is an error, except another `dispose()`. */
  dispose(): void {
    const handle = this.#handle;
    if (handle === 0) return;
    this.#handle = 0;
    forgotten.unregister(this);
    // A callback may dispose of the very object that the engine is working on.
    betweenCalls(() => this.#destroy(handle));
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal The handle of an argument that must be of this kind. */
  static handleOf(value: unknown, kind: string, name: string): number {
    if (value instanceof Resource && value.#kind === kind) return value.handle;
    throw mismatch(name, `of the class ${kind}`, value);
  }
}

/** @internal Keeps JavaScript, which has no private constructors, from passing off a number as a handle. */
export const internal = Symbol();
