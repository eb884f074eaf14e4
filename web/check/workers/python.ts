import { judge } from "../sandbox/worker/judge.js";
import { python } from "../python/interpreter.js";
import { startPyodide } from "../python/start.js";
import { serve } from "../sandbox/worker/serve.js";

serve(async (files) => python(await startPyodide(files)), judge);
