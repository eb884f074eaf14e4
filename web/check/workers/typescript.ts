import { javascript } from "../javascript/interpreter.js";
import { typescript } from "../javascript/typescript.js";
import { judge } from "../sandbox/worker/judge.js";
import { serve } from "../sandbox/worker/serve.js";

serve(() => javascript(typescript), judge);
