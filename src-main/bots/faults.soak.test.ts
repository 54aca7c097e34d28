import { testBotFaults } from '../testing/bot-faults'

testBotFaults()
