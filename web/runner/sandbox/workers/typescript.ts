import { javascript } from "../javascript/interpreter.js";
import { stripTypes } from "../javascript/strip-types.js";
import { judge } from "../judge.js";
import { serve } from "../serve.js";

serve(() => javascript(stripTypes), judge);
