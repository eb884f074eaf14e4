// The script of a page that has the menu, and is no step of the path.
import { wireMenu } from "./menu.js";

wireMenu();
