import { expect, test } from 'vitest'
import { chooseNetwork, listNetworks } from './networks'

const at = (address, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: '3c:22:fb:10:20:30', netmask: '255.255.255.0', ...more },
]
const lo = at('127.0.0.1', { internal: true })
const tunnel = { mac: '00:00:00:00:00:00' }
const chosen = (interfaces, remembered = null) => chooseNetwork(listNetworks(interfaces), remembered)?.address

test.each([
  [
    'Linux with Docker and libvirt',
    { lo, docker0: at('172.17.0.1'), virbr0: at('192.168.122.1'), wlp3s0: at('10.0.0.7') },
  ],
  [
    'a renamed Docker bridge',
    { lo, apps: at('192.168.16.1', { mac: '02:42:ac:11:00:02' }), eth0: at('10.0.0.7') },
  ],
  [
    'macOS on a VPN',
    { lo0: lo, utun4: at('192.168.9.2', tunnel), bridge100: at('192.168.64.1'), en0: at('10.0.0.7') },
  ],
  [
    'a tunnel of any name',
    { office: at('192.168.9.2', { netmask: '255.255.255.255' }), eth0: at('10.0.0.7') },
  ],
  [
    'Windows with WSL and VirtualBox',
    {
      'vEthernet (WSL)': at('172.20.0.1'),
      'Ethernet 2': at('192.168.56.1', { mac: '0a:00:27:00:00:0c' }),
      Tailscale: at('100.101.2.3', tunnel),
      'Wi-Fi': at('10.0.0.7'),
    },
  ],
  [
    'Hyper-V over the real card',
    { 'vEthernet (Default Switch)': at('192.168.80.1'), 'vEthernet (External)': at('10.0.0.7') },
  ],
  [
    'a public address too',
    { eth0: at('203.0.113.9'), eth1: [...at('fe80::1', { family: 'IPv6' }), ...at('10.0.0.7')] },
  ],
])('the ordinary private network is preferred: %s', (_, interfaces) => {
  expect(chosen(interfaces)).toBe('10.0.0.7')
})

test('the rest are offered after it, and one that was chosen holds for as long as it is there', () => {
  const interfaces = {
    lo,
    wg0: at('10.8.0.2', tunnel),
    eth0: at('203.0.113.9'),
    eth1: at('172.16.0.4'),
    wlan0: at('192.168.1.20'),
  }
  expect(listNetworks(interfaces).map(({ name, kind }) => `${name} ${kind}`)).toEqual([
    'wlan0 home',
    'eth1 home',
    'eth0 public',
    'wg0 virtual',
    'lo loopback',
  ])
  expect(chosen(interfaces, '10.8.0.2')).toBe('10.8.0.2')
  expect(chosen(interfaces, '10.8.0.3')).toBe('192.168.1.20')
  expect(chosen(interfaces, '0.0.0.0')).toBe('192.168.1.20')
})

test('with no private network, a table opens to this machine alone', () => {
  expect(chosen({ lo, eth0: at('203.0.113.9'), eth1: at('172.32.0.1'), tun0: at('10.8.0.2') })).toBe(
    '127.0.0.1',
  )
  expect(chosen({})).toBeUndefined()
})
