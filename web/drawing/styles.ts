import { cellColoursCss } from "./cell-colours.js";
import { metricsCss } from "./metrics.js";
import stageCss from "./stage.css?inline";
import tableCss from "./table.css?inline";

/** The styles of the table and the stage. */
export const drawingCss = metricsCss + tableCss + cellColoursCss + stageCss;
