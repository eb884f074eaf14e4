import { judge } from "../judge.js";
import { python } from "../python/interpreter.js";
import { startPyodide } from "../python/start.js";
import { serve } from "../serve.js";

serve(async (files) => python(await startPyodide(files)), judge);
