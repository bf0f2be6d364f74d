// Additions to the front page.

import { guidedDeal } from "../coach/way-in.js";
import { withFriends } from "../friends/way-in.js";
import { keepScore } from "../sheet/way-in.js";

/** @import {Game} from "../shared/api.js" */
/** @import {Child} from "../shared/dom.js" */
/** @import {Rules} from "../shared/houserules.js" */

/**
 * More ways into a game, shown in its dialog beside playing against bots. `choices` is live: read it when clicked.
 * Its `signal` is aborted when the dialog closes.
 * @type {((game: Game, choices: Rules & {bot: string, signal: AbortSignal}) => Child)[]}
 */
export const WAYS_IN = [withFriends, guidedDeal, keepScore];
