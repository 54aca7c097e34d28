import { or, plural } from '../en/formats'

export const hostWords = {
  summary: 'Host a table for guests’ browsers, until it is interrupted',
  help: {
    players:
      'Each seat in order: guest, a computer player, a bot file, or a name given by --bot (guest,guest)',
    set: 'One of the game’s own options, such as stacking=true',
    address: 'Which of this machine’s IPv4 addresses to listen on (its private network)',
    port: '1 to 65535 (any that is free)',
    clock: 'After this long, a computer moves for a guest (no limit)',
    json: 'Print the address as a line of JSON',
  },
  realTime: (game: string, others: string[]) =>
    `“${game}” runs in real time, and cannot be hosted: use ${or(others)}.`,
  blockedPort: (port: number) => `Browsers refuse to open port ${port}. Choose another --port, such as 8080.`,
  wayBack: (name: string, address: string) =>
    `A browser asks for the seat of “${name}”, and no other guest is there to agree. To allow it, open ${address} there.`,
  needsGuest: 'At least one of --players must be guest.',
  noHomeNetwork: (addresses: string[]) =>
    `This machine is on no ordinary private network. Choose with --address: ${or(addresses)}.`,
  notOurs: (address: string, addresses: string[]) =>
    `“${address}” is not an IPv4 address of this machine: use ${or(addresses)}.`,
  waiting: (guests: number) =>
    `Waiting for ${plural(guests, '# guest', '# guests')}. Ctrl+C closes the table.`,
}
