/** The window's hosted table, if there is one: it joins the party to its server, its file and the window. */
import { networkInterfaces } from 'node:os'
import type { HostChange, HostingEvent, Network } from '@core/api/hosting'
import { Refusal } from '@core/contract/refusal'
import { PERSON } from '@core/contract/seats'
import { gameById, type GameId } from '@core/games'
import { Referee } from '@core/match/referee'
import { newEntry } from '@core/profile/history/entry'
import { nextSetup } from '@core/profile/preferences'
import { newCode } from './credentials'
import type { Table } from '../tables/table'
import { chooseNetwork, listNetworks } from './networks'
import { Party, type PartyServices } from './party'
import type { PartyFile } from './party-file'
import { PARTY_FORMAT, type PartyRecord } from './record'
import { serve, type Doorway, type GuestServer } from './server'

interface HostServices extends Omit<PartyServices, 'changed'> {
  file: PartyFile
  pageFolder: string
  tell(event: HostingEvent): void
}

interface Open {
  party: Party
  server: GuestServer
  doorway: Doorway
}

export class Host {
  private open: Open | undefined
  /** The table that was open when Parlour last stopped, until the host has said what to do with it. */
  private left: PartyRecord | undefined
  private networks: Network[] = []
  private told = ''

  constructor(private readonly services: HostServices) {
    this.left = services.file.load()
  }

  get table(): Table | undefined {
    return this.open?.party.table
  }

  /** For a page that has just been drawn. */
  greet(): void {
    this.told = ''
    if (this.open) this.tell(this.open)
    if (!this.left) return
    const { game, places } = this.left.seating
    const guests = places.flatMap(({ person, fingerprint }) => (fingerprint && person?.name) || [])
    this.services.tell({ type: 'table-left-open', game, guests })
  }

  async start(game: GameId): Promise<void> {
    this.listNetworks()
    if (this.open || this.left) return this.greet()
    const { settings, memory } = this.services.profile.current
    const network = chooseNetwork(this.networks, memory.network)
    if (!network) throw new Refusal((t) => t.hosting.noNetwork)
    const { options } = nextSetup(gameById(game), settings, memory.setups[game])
    await this.listen({
      format: PARTY_FORMAT,
      doorway: { address: network.address, port: 0, code: newCode() },
      seating: { owner: memory.playerId, game, options, allowsHints: false, places: [], isFixed: false },
    })
    this.change({ type: 'add', player: PERSON })
  }

  /** If its address cannot be had, the question stays open. */
  async reopen(agreed: boolean): Promise<void> {
    const { left, services } = this
    if (!left) return
    this.listNetworks()
    if (agreed) await this.listen(left)
    else services.file.remove(left)
    this.left = undefined
    if (agreed || !left.match?.cursor) return
    const { outcome } = new Referee(gameById(left.match.game), left.match)
    services.history.add(newEntry(left.match, outcome, Date.now()))
  }

  change(change: HostChange): void {
    this.open?.party.change(change)
  }

  refreshHost(): void {
    this.open?.party.refreshHost()
  }

  listNetworks(): void {
    this.networks = listNetworks(networkInterfaces())
    if (this.open) this.tell(this.open)
  }

  /** A browser keeps a token for one address, so those who were seated have to sit down again. */
  async moveTo(address: string): Promise<void> {
    const { open } = this
    const isOffered = this.networks.some((network) => network.address === address)
    if (!open || open.party.table || !isOffered || address === open.doorway.address) return
    const record = this.recordOf(open)
    const places = record.seating.places.filter(({ fingerprint }) => !fingerprint)
    const doorway = { ...record.doorway, address, port: 0 }
    await this.listen({ ...record, doorway, seating: { ...record.seating, places } })
    await open.server.close()
  }

  async close(): Promise<void> {
    const { open, services } = this
    if (!open) return
    this.open = undefined
    open.party.endMatch()
    services.file.remove(this.recordOf(open))
    this.told = ''
    await open.server.close()
    services.tell({ type: 'hosting', hosting: undefined })
  }

  private async listen({ doorway, seating, match }: PartyRecord): Promise<void> {
    const changed = (): void => {
      if (this.open?.party !== party) return
      this.services.file.save(this.recordOf(this.open))
      this.tell(this.open)
    }
    const party: Party = new Party(seating, match, { ...this.services, changed })
    const server = await serve(doorway, this.services.pageFolder, party)
    this.open = { party, server, doorway: { ...doorway, port: server.port } }
    party.table?.wake()
    changed()
  }

  private recordOf({ party, doorway }: Open): PartyRecord {
    return { format: PARTY_FORMAT, doorway, seating: party.seating, match: party.table?.match }
  }

  private tell({ party, server, doorway }: Open): void {
    const hosting = { ...party.summary, url: server.url, address: doorway.address, networks: this.networks }
    const text = JSON.stringify(hosting)
    if (text !== this.told) this.services.tell({ type: 'hosting', hosting })
    this.told = text
  }
}
