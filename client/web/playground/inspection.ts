// Asks the server's /inspect for what only an operator may see.

export type Triple = [number, number, number];

export interface ActorReport {
  pawn: string;
  team: number;
  attributes: {
    name: string;
    base: number;
    current: number;
    modifiers: { effect: string; op: string; magnitude: number }[];
  }[];
  tags: { name: string; count: number }[];
  effects: { name: string; stacks: number; inhibited: boolean; secondsLeft: number | null }[];
  abilities: { name: string; level: number; active: boolean; cooldownSecondsLeft: number }[];
}

export interface RefusedClaim {
  entity: number;
  ability: string;
  reason: string;
  claimed: string;
  found: string;
  origin: Triple;
  direction: Triple;
  claimedPoints: Triple[];
  foundPoints: Triple[];
  rewindMs: number;
  allowedRewindMs: number;
  /** This player's earlier refusals that had no report of their own. */
  unreported: number;
}

export interface Inspection {
  actors: number[];
  /** Absent if the entity is gone. */
  actor?: ActorReport;
  /** Those since the cursor that was given. */
  refusedClaims: RefusedClaim[];
  cursor: string;
}

export interface Denial {
  /** 0 if there was no answer. */
  status: number;
  message: string;
}

export async function inspect(
  matchId: string,
  entity: number,
  cursor: string,
  token: string,
): Promise<Inspection | Denial> {
  try {
    // A match's id is letters, digits and "-_.:", which the server takes as they are.
    const response = await fetch(`inspect?match=${matchId}&entity=${entity}&after=${cursor}`, {
      headers: token ? { authorization: `Bearer ${encodeHeader(token)}` } : {},
      cache: "no-store",
    });
    if (!response.ok) return { status: response.status, message: await response.text() };
    return (await response.json()) as Inspection;
  } catch {
    return { status: 0, message: "The server does not answer." };
  }
}

/** A mistyped token should be refused by the server, and not by fetch. */
function encodeHeader(text: string): string {
  return text.trim().replace(/[^!-~]/g, "?");
}
