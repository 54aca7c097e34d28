const WATCH_MS = 250

/** A launcher that is killed outright can pass nothing on, but its child is given another parent. */
export function onLauncherGone(end: () => void): void {
  const launcher = Number(process.env.PARLOUR_LAUNCHER)
  // It is not the parent of anything that we start.
  delete process.env.PARLOUR_LAUNCHER
  if (launcher) setInterval(() => process.ppid !== launcher && end(), WATCH_MS).unref()
}
