import { symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { resultOrMessage, scratchFolder } from '../testing/scratch'
import { checkOutputs, wordsOfPrograms } from './outputs'

test('an output may be no bot’s file or script, under any name, and no other output', async () => {
  const folder = scratchFolder()
  const [bot, script, link, log] = ['mine.js', 'my bot.py', 'link', 'log'].map((name) => join(folder, name))
  for (const path of [bot, script]) writeFileSync(path, '')
  symlinkSync(bot, link)
  const inputs = [bot, ...wordsOfPrograms([`mine=python3 "${script}" --fast`])]
  const check = (...[one, other]: string[]) =>
    resultOrMessage(() => checkOutputs({ '--log': one, '--rows': other }, inputs))
  for (const paths of [[bot], [script], [log, link], [log, `${folder}/./log`]])
    expect(await check(...paths)).toMatch(/would write over/)
  expect([await check(log, 'wise'), await check(folder, folder)]).toEqual([undefined, undefined])
})
