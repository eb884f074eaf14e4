import { javascriptRule } from "../javascript/rule.js";
import { answerRule } from "../rule.js";
import { serve } from "../serve.js";

serve(javascriptRule, answerRule);
