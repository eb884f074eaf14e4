import { javascriptRule } from "../javascript/rule.js";
import { answerRule } from "../sandbox/worker/rule.js";
import { serve } from "../sandbox/worker/serve.js";

serve(javascriptRule, answerRule);
