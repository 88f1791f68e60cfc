// The page's script. It gives the functions that tests evaluate there what they cannot import.
import * as sdk from "../../sdk";
import { Player } from "./player";

const rig = { ...sdk, Player };

declare global {
  var gasworks: typeof rig;
}

globalThis.gasworks = rig;
