import { test } from 'vitest'
import { expectGamesToStayWithTheirPlayers } from '../testing/trading'

test('through exports, imports, renames, removals and merges, every game stays with its player, once', () =>
  expectGamesToStayWithTheirPlayers(100))
