import { cpp } from "../cpp/interpreter.js";
import { startCompiler } from "../cpp/start.js";
import { judge } from "../sandbox/worker/judge.js";
import { serve } from "../sandbox/worker/serve.js";

serve(async (files) => cpp(await startCompiler(files)), judge);
