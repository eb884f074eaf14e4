import { pythonRule } from "../python/rule.js";
import { startPyodide } from "../python/start.js";
import { answerRule } from "../sandbox/worker/rule.js";
import { serve } from "../sandbox/worker/serve.js";

serve(async (files) => pythonRule(await startPyodide(files)), answerRule);
