import { pythonRule } from "../python/rule.js";
import { startPyodide } from "../python/start.js";
import { answerRule } from "../rule.js";
import { serve } from "../serve.js";

serve(async (files) => pythonRule(await startPyodide(files)), answerRule);
