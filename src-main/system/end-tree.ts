import { spawnSync } from 'node:child_process'

/**
 * Windows only. Ending a process there leaves what its children started, and once it has ended they cannot be
 * found. So they are all ended first, and that is waited for.
 */
export function endTree(pid: number | undefined): void {
  if (process.platform === 'win32' && pid !== undefined)
    spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true })
}
