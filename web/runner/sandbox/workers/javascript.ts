import { javascript } from "../javascript/interpreter.js";
import { judge } from "../judge.js";
import { serve } from "../serve.js";

serve(() => javascript(), judge);
