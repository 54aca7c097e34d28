/** The window's hosted table, if there is one: it joins the party to its server, its file and the window. */
import type { HostChange, HostingEvent, Network, ShownMember } from '@core/api/hosting'
import { Refusal } from '@core/contract/refusal'
import { PERSON } from '@core/contract/seats'
import type { Phrase } from '@core/contract/words'
import { gameById, type GameId } from '@core/games'
import { Referee } from '@core/match/referee'
import { newEntry } from '@core/profile/history/entry'
import { nextSetup } from '@core/profile/preferences'
import type { StoredFile } from '../storage/stored-file'
import type { TableServices } from '../tables/services'
import type { Table } from '../tables/table'
import { newCode } from './credentials'
import { chooseNetwork } from './networks'
import { Party } from './party'
import { Reception } from './reception'
import { PARTY_FORMAT, type Endpoint, type Member, type PartyRecord } from './record'
import { sayClosed, serve, type GuestServer } from './server'

const NETWORK_CHECK_MS = 5000

interface HostServices extends TableServices {
  file: StoredFile<PartyRecord>
  pageFolder: string
  networks(): Network[]
  /** Gives the function that lets the machine sleep again. */
  keepAwake(): () => void
  tell(event: HostingEvent): void
  notice(phrase: Phrase): void
}

interface OpenTable {
  party: Party
  reception: Reception
  server: GuestServer
  release(): void
}

export class Host {
  private open: OpenTable | undefined
  /** The table that was open when Parlour last stopped, until the host has said what to do with it. */
  private leftOpen: PartyRecord | undefined
  private networks: Network[] = []
  private isMoving = false
  private told = ''

  constructor(private readonly services: HostServices) {
    this.leftOpen = services.file.value
    services.file.setAside()
  }

  get table(): Table | undefined {
    return this.open?.party.table
  }

  /** For a page that has just been drawn. */
  greet(): void {
    this.told = ''
    this.tell()
    if (!this.leftOpen) return
    const { game, seated } = this.leftOpen.seating
    const guests = seated.flatMap(({ person, fingerprint }) => (fingerprint && person?.name) || [])
    this.services.tell({ type: 'table-left-open', game, guests })
  }

  async start(game: GameId): Promise<void> {
    this.networks = this.services.networks()
    if (this.open || this.leftOpen) return this.greet()
    const { settings, memory } = this.services.profile.current
    const { options } = nextSetup(gameById(game), settings, memory.setups[game])
    const rules = { game, options, allowsHints: false, turnSeconds: 0 }
    await this.listen({
      format: PARTY_FORMAT,
      endpoint: this.endpointNear({ address: memory.network ?? '', port: 0, code: newCode() }),
      seating: { ...rules, owner: memory.playerId, seated: [], waiting: [], isFixed: false },
    })
    this.change({ type: 'add', player: PERSON })
  }

  /** If its port cannot be had, the question stays open. */
  async reopen(agreed: boolean): Promise<void> {
    const { leftOpen, services } = this
    if (!leftOpen) return
    const { endpoint, seating, match } = leftOpen
    this.networks = services.networks()
    if (agreed) await this.listen({ ...leftOpen, endpoint: this.endpointNear(endpoint) })
    this.leftOpen = undefined
    if (agreed) return
    void sayClosed(endpoint, services.pageFolder)
    if (match?.cursor)
      services.history.add(newEntry(match, new Referee(gameById(match.game), match).outcome, Date.now()))
    services.file.save(undefined, seating.game)
  }

  change(change: HostChange): void {
    if (change.type === 'claim') this.open?.reception.decide(change.id, change.agreed)
    else this.open?.party.change(change)
  }

  refreshHost(): void {
    this.open?.party.refreshHost()
  }

  /** If the table's address has gone the host is told, and a lobby moves to the private network that there is now. */
  async checkNetworks(): Promise<void> {
    const { open, services } = this
    const isThere = (): boolean =>
      this.networks.some(({ address }) => address === open?.server.endpoint.address)
    const wasThere = isThere()
    this.networks = services.networks()
    this.tell()
    if (!open || isThere()) return
    const home = this.networks.find(({ kind }) => kind === 'home')
    if (home && !open.party.table) await this.moveTo(home.address)
    if (isThere()) services.notice((t) => t.hosting.moved)
    else if (wasThere) services.notice((t) => t.hosting.addressGone)
  }

  /** A browser keeps a token for one address, so each guest then has to claim their seat. */
  async moveTo(address: string): Promise<void> {
    const { open } = this
    const isOffered = this.networks.some((network) => network.address === address)
    if (!open || !isOffered || this.isMoving || address === open.server.endpoint.address) return
    const old = open.server
    this.isMoving = true
    const moving = serve({ ...old.endpoint, address, port: 0 }, this.services.pageFolder, open.reception)
    open.server = await moving.finally(() => (this.isMoving = false))
    open.party.update()
    await old.close('moved')
    if (this.open !== open) await open.server.close()
  }

  async close(): Promise<void> {
    const { open, services } = this
    if (!open) return
    this.open = undefined
    open.release()
    open.party.close()
    services.file.save(undefined, open.party.seating.game)
    this.told = ''
    await open.server.close()
    services.tell({ type: 'hosting', hosting: undefined })
  }

  /** That one, if this machine has its address. */
  private endpointNear(wanted: Endpoint): Endpoint {
    const address = chooseNetwork(this.networks, wanted.address)?.address
    if (!address) throw new Refusal((t) => t.hosting.noNetwork)
    return address === wanted.address ? wanted : { ...wanted, address, port: 0 }
  }

  private async listen({ endpoint, seating, match }: PartyRecord): Promise<void> {
    const { services } = this
    const party = new Party(seating, match, services)
    const reception = new Reception(party)
    const server = await serve(endpoint, services.pageFolder, reception)
    // A move that fails is tried again at the next look.
    const checking = setInterval(() => void this.checkNetworks().catch(() => undefined), NETWORK_CHECK_MS)
    const letSleep = services.keepAwake()
    const open: OpenTable = (this.open = {
      party,
      reception,
      server,
      release: () => (clearInterval(checking), letSleep()),
    })
    party.listeners.add(() => {
      if (this.open !== open) return
      const record = { endpoint: open.server.endpoint, seating, match: party.table?.match }
      // In the queue of its game, so that a match that has ended is in the history before the next is on disk.
      services.file.save({ format: PARTY_FORMAT, ...record }, seating.game)
      this.tell()
    })
    party.table?.wake()
    party.update()
  }

  private tell(): void {
    if (!this.open) return
    const { party, reception, server } = this.open
    const { game, allowsHints, turnSeconds, seated, waiting } = party.seating
    const shown = (member: Member): ShownMember => {
      const isAway = party.presence.isAway(member)
      const wayBack = isAway ? `${server.url}#${reception.claims.codeOf(member)}` : undefined
      return { player: member.player, person: member.person, wins: member.wins ?? 0, isAway, wayBack }
    }
    const hosting = {
      url: server.url,
      address: server.endpoint.address,
      networks: this.networks,
      game,
      allowsHints,
      turnSeconds,
      options: party.lobby.setup.options,
      seated: seated.map(shown),
      waiting: waiting.map(shown),
      claims: reception.openClaims,
      tableKey: party.table?.key,
    }
    const text = JSON.stringify(hosting)
    if (text !== this.told) this.services.tell({ type: 'hosting', hosting })
    this.told = text
  }
}
