process.parentPort.on('message', () => undefined)
process.parentPort.postMessage('started')
