/** Where a utility process starts. */
import { compileCache } from '../system/compile-cache'

compileCache.enableCompileCache(process.argv[2])
void import('./serve')
