import { javascript } from "../javascript/interpreter.js";
import { stripTypes } from "../javascript/strip-types.js";
import { judge } from "../sandbox/worker/judge.js";
import { serve } from "../sandbox/worker/serve.js";

serve(() => javascript(stripTypes), judge);
