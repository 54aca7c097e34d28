/** Which of this machine's addresses a phone is likely to reach. Only IPv4, which people can type. */
import type { NetworkInterfaceInfo } from 'node:os'
import type { Network } from '@core/api/hosting'

type Found = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac' | 'netmask'>

const KINDS: Network['kind'][] = ['home', 'public', 'virtual', 'loopback']

const VIRTUAL_NAME =
  /^(docker|br-|bridge\d|veth|virbr|vmnet|vboxnet|lx[cd]|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)|vpn|virtualbox|vmware|hyper-v|tailscale|zerotier|wireguard|nordlynx|hamachi|anyconnect/i
/** A tunnel's, which is none at all, and those of Docker's and VirtualBox's own networks. */
const VIRTUAL_HARDWARE = /^(00:00:00:00:00:00|02:42:|0a:00:27:)/i
/** Hyper-V also puts the machine's real network behind a switch, which is then called external. */
const REAL_AFTER_ALL = /^vEthernet.*external/i
/** From the commonest in homes to the commonest in containers. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

const rangeOf = (address: string): number => PRIVATE_RANGES.findIndex((range) => range.test(address))

function kindOf(name: string, { address, internal, mac, netmask }: Found): Network['kind'] {
  if (internal) return 'loopback'
  const isVirtual = VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac) || netmask === '255.255.255.255'
  if (isVirtual && !REAL_AFTER_ALL.test(name)) return 'virtual'
  return rangeOf(address) < 0 ? 'public' : 'home'
}

/** The likeliest first. */
export function listNetworks(interfaces: Record<string, Found[] | undefined>): Network[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) =>
      all
        .filter(({ family }) => family === 'IPv4')
        .map((found) => ({ address: found.address, name, kind: kindOf(name, found) })),
    )
    .sort(
      (one, other) =>
        KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || rangeOf(one.address) - rangeOf(other.address),
    )
}

/** A table is never opened to a public network or a VPN unless somebody chose that. */
export function chooseNetwork(networks: readonly Network[], chosen: string | null): Network | undefined {
  return (
    networks.find(({ address }) => address === chosen) ??
    networks.find(({ kind }) => kind === 'home' || kind === 'loopback')
  )
}
