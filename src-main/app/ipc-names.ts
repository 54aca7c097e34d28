export const IPC = {
  request: 'parlour:request',
  cancel: 'parlour:cancel',
  dropped: 'parlour:dropped',
  event: 'parlour:event',
}
