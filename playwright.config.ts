import { defineConfig } from '@playwright/test'

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'e2e', testIgnore: 'installed/**' },
    { name: 'installed', testDir: 'e2e/installed' },
  ],
  // Windows that share a screen would take the focus from each other.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // These need xdotool, dpkg or Linux's users.
  grepInvert: process.platform === 'linux' ? undefined : /@linux/,
  forbidOnly: true,
  reporter: 'list',
})
