// Runs the built command.
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const root = resolve(import.meta.dirname, "../../..");

/** Returns what it prints. Having no path is no failure. */
export function tileway(...words: string[]): string {
  const { status, stdout, stderr, error } = spawnSync("build/release/bin/tileway", words, {
    cwd: root,
    encoding: "utf8",
  });
  if (status !== 0 && status !== 1) throw error ?? new Error(stderr);
  return stdout;
}

export const adventure = "examples/adventure/quest.yaml";

export function adventurePlan() {
  return JSON.parse(tileway("quest", adventure, "--json")) as {
    cost: number;
    order: string[];
    legs: { cost: number; total: number }[];
  };
}
