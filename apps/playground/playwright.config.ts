import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = 4179;

export default defineConfig({
  outputDir: "build/results",
  reporter: "list",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 90_000 },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts" },
  ],
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    actionTimeout: 90_000,
    viewport: { width: 1280, height: 800 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  webServer: {
    command: `vite preview --port ${port} --strictPort`,
    url: `http://127.0.0.1:${port}`,
    timeout: 180_000,
  },
});
