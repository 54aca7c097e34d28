/** Hands a command line to commander, and words its complaints as ours. */
import { CommanderError, type Command } from 'commander'
import { excerpt, type Refusal } from '@core/contract/refusal'
import { cli } from '@core/messages/cli'
import { checkValuesGiven, newProgram, takesValue, withWindowFlags } from './arguments'
import type { CommandContext, Commands } from './command'
import { badUsage, oneOf } from './usage'

const HELP_OR_VERSION = ['--help', '-h', '--version']

function family(command: Command): Command[] {
  return [command, ...command.commands.flatMap(family)]
}

function complaint({ code, message }: CommanderError, command: Command): Refusal {
  const subcommands = command.commands.map((each) => each.name())
  switch (code) {
    case 'commander.unknownOption': {
      const [flag] = command.parseOptions(command.args).unknown[0].split('=')
      const isKnown = command.options.some(({ long }) => long === flag)
      return badUsage(isKnown ? cli.takesNoValue(flag) : cli.unknownOption(excerpt(flag)))
    }
    case 'commander.excessArguments':
      return badUsage(cli.unexpected(excerpt(command.args[command.registeredArguments.length])))
    case 'commander.unknownCommand':
      return badUsage(cli.notOneOf(cli.nouns.command, excerpt(command.args[0]), subcommands))
    case 'commander.help':
      return badUsage(cli.missing(cli.nouns.command, subcommands))
    default:
      return badUsage(excerpt(message, 200))
  }
}

/** Runs the command that is named. Gives the help or the version instead, if that was asked for. */
export async function runProgram(
  args: readonly string[],
  commands: Commands,
  context: CommandContext & { version: string },
): Promise<string> {
  let text = ''
  const program = newProgram()
    .description(cli.description)
    .usage('[options] [FILE | command]')
    .version(context.version, '--version', cli.help.version)
    .helpOption('-h, --help', cli.help.help)
    .helpCommand(false)
    .commandsGroup(cli.commands)
    .showSuggestionAfterError(false)
    .configureOutput({ writeOut: (more) => (text += more) })
  // The others are needed only for the help, and to find a name that stands among flags.
  const needed = Object.hasOwn(commands, args[0]) ? [args[0]] : Object.keys(commands)
  for (const name of needed) (await commands[name]()).define(program.command(name), context)
  const all = family(program)
  for (const command of all) {
    command.exitOverride((error) => {
      throw error.exitCode === 0 ? error : complaint(error, command)
    })
  }

  // Flags may stand before the command's name, but commander wants it first.
  const at = args.findIndex((argument, at) => !/^-./.test(argument) && !takesValue(all, args[at - 1]))
  const wantsText = args.some((argument) => HELP_OR_VERSION.includes(argument))
  const isNamed = at >= 0 && (!wantsText || Object.hasOwn(commands, args[at]))
  const name = isNamed ? oneOf(cli.nouns.command, args[at], Object.keys(commands)) : undefined
  if (name === undefined)
    withWindowFlags(program)
      .argument('[FILE]', cli.help.file)
      .action(() => undefined)
  if (!wantsText)
    checkValuesGiven(program.commands.filter((each) => each.name() === name).flatMap(family), args)

  try {
    await program.parseAsync(name === undefined ? args : [name, ...args.toSpliced(at, 1)], { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
  }
  return text
}
