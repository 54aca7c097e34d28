import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { AppEvent, Bridge } from '@core/api'
import { IPC } from './ipc-names'

const bridge: Bridge<File> = {
  platform: process.platform,
  request: (channel, ticket, payload) => ipcRenderer.invoke(IPC.request, channel, ticket, payload),
  cancel: (ticket) => ipcRenderer.send(IPC.cancel, ticket),
  // The page never names a path: only a file that the person really dropped has one.
  openDropped: (file) => ipcRenderer.send(IPC.dropped, webUtils.getPathForFile(file)),
  listen(listener) {
    ipcRenderer.on(IPC.event, (_sender, event: AppEvent) => listener(event))
  },
}

contextBridge.exposeInMainWorld('parlour', bridge)
